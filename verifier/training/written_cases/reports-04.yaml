- documents:
    - |
      Security incident notice from Tallowmere Learning

      On 19 September an attacker signed in to our support tool with a contractor's password, obtained through a phishing email. We detected the access on 22 September and revoked it within an hour.

      What was exposed: names and email addresses of about 48,000 users, and phone numbers for 3,100 of them. Passwords and payment details are stored elsewhere and were not accessed.

      Our first notice said 12,000 users were affected. That figure was based on incomplete logs.

      A forum post claims that the data is for sale. We have not been able to verify this. We have received no ransom demand.

      We notified the regulator on 24 September. Hardware keys are now mandatory for employees and will be extended to contractors by year end. You do not need to change your password.
  claims: |
    S The intruder got in using credentials phished from a contractor.
    C A Tallowmere employee's stolen laptop, not a password, gave the attacker access.
    S The breach went unnoticed for three days.
    C Tallowmere detected the intrusion within an hour of the first sign-in.
    S Around 48,000 users were affected, four times the original estimate.
    C The breach affected 12,000 users in total.
    S Only a minority of affected users had their phone numbers exposed.
    C Phone numbers of all 48,000 users were exposed.
    S No payment information was accessed.
    C Users are urged to change their passwords.
    S The company could not confirm a report that the data is being sold.
    N The stolen data is being sold on a forum.
    S Tallowmere says nobody has asked it for a ransom.
    C Tallowmere refused the ransom that the attacker demanded.
    S The regulator was informed two days after discovery.
    N The regulator has opened an investigation into the breach.
    S Employees must already use hardware keys, and contractors will follow.
    C Hardware keys are already mandatory for contractors.
    S The first count was too low because the logs were incomplete.
    N Tallowmere has ended its relationship with the contractor.
- documents:
    - |
      Sorrel & Finch Bakeries plc, half-year statement

      | £m | H1 2025 | H1 2024 |
      |---|---|---|
      | Revenue | 212 | 198 |
      | Ingredient costs | 74 | 59 |
      | Wages | 81 | 77 |
      | Profit before tax | 9 | 16 |
      | Cash at period end | 23 | 31 |

      We opened 14 shops and closed 5, ending the half with 309. Prices rose by 6% on average, while customer visits slipped 2%. Butter and cocoa drove the rise in ingredient costs. Delivery orders now make up a tenth of sales.

      The interim dividend is held at 3p. Finance director Maribel Osei will retire in December; a search for her successor is under way. Talks to buy the Dunmore café chain ended without agreement. We expect second-half profit to exceed the first half's if butter prices stabilize.
  claims: |
    S Sorrel & Finch's profit fell even though its sales grew.
    C Pre-tax profit rose from £9 million to £16 million.
    S Ingredient costs jumped by about a quarter, led by butter and cocoa.
    C Wages rose more than ingredient costs did.
    S The chain added a net nine shops.
    C The company opened 5 shops and closed 14.
    N The five shops were closed because of rising rents.
    S Customers visited slightly less often while prices went up.
    N The 6% price increase drove customers to cheaper rivals.
    S Delivery contributes about 10% of sales.
    C The company ended the first half of 2025 with £31 million in cash.
    S The interim dividend was neither raised nor cut.
    C The interim dividend was cut to 3p.
    S A replacement for Maribel Osei is still being sought.
    N Maribel Osei is retiring after twenty years with the company.
    S Negotiations over Dunmore did not lead to a deal.
    C Sorrel & Finch acquired the Dunmore café chain.
    S The forecast of a stronger second half depends on butter prices.
    N Butter prices have stabilized since the half ended.
    S The wage bill remained larger than spending on ingredients.
- documents:
    - |
      Aquilo DW-5 dishwasher: troubleshooting

      E1, no water intake. Check that the tap is open and the hose isn't kinked.
      E2, not draining. Clean the filter. If the code returns, check the drain hose.
      E4, leak detected. Turn off the water supply and call service. Do not restart the machine.
      E7, heater fault. The cycle will finish, but with cold water. Call service.

      White film on glasses usually means that the salt reservoir is empty. Use dishwasher salt only; table salt damages the softener.

      To turn on the child lock, hold Delay for three seconds. It disables the buttons but does not lock the door.

      Eco (50°C, 195 min) uses the least water. Quick (45°C, 30 min) has no drying phase. Intensive (70°C, 140 min) is for pans.
  claims: |
    S Code E2 signals a drainage problem, and the first step is cleaning the filter.
    C E1 means that the dishwasher is not draining.
    S After a leak warning, users should shut off the water and avoid restarting.
    C For E4, the manual says to restart the machine.
    S Two of the listed codes call for contacting service.
    S With a faulty heater, the machine completes the wash unheated.
    C An E7 error stops the cycle immediately.
    S Cloudy white glasses typically point to a lack of salt.
    C Table salt can be used when dishwasher salt runs out.
    N The salt reservoir should be refilled once a month.
    S The door can still be opened while the child lock is on.
    C Holding Delay for three seconds locks the door.
    S Eco is the longest of the three programs but the most sparing with water.
    C The Quick program uses the least water.
    S The half-hour program does not dry the dishes.
    N The Quick program is designed for delicate glassware.
    S Intensive is the hottest of the three cycles.
    C Eco washes at 70°C for 140 minutes.
    N Service calls for E4 are free under the warranty.
    N The filter should be cleaned with a toothbrush when E2 appears.
- documents:
    - |
      State v. Corwin Adeyemi-Ross, arraignment notes, Courtroom 3

      The defendant, 44, former bookkeeper of the Fairlow Youth Orchestra, is charged with two counts of theft and one of forgery. Prosecutor Hana Whitlock alleges that he moved $86,000 to a personal account over three years and forged the treasurer's signature. A money laundering count was dropped last week.

      He pleaded not guilty to all counts. Defense counsel Pietro Salerno said the transfers repaid expenses his client had covered and were approved orally by the treasurer, who has since died.

      The State asked for $50,000 bail, calling him a flight risk. Judge Ebony Laurent set bail at $15,000, noting that he has no prior record, and ordered him to surrender his passport. He may not contact board members. Trial is set for February 10.
  claims: |
    S Corwin Adeyemi-Ross faces three charges, all of which he denies.
    C Adeyemi-Ross pleaded guilty to forgery.
    S Prosecutors say the ex-bookkeeper diverted $86,000 to himself.
    N Adeyemi-Ross stole $86,000 from the youth orchestra.
    S He is no longer charged with money laundering.
    C He will stand trial for theft, forgery and money laundering.
    S His lawyer describes the transfers as authorized reimbursements.
    N The treasurer orally approved the transfers.
    C Hana Whitlock is representing the defendant.
    S Bail was set well below the amount the prosecution requested.
    C Judge Laurent set bail at $50,000.
    S The judge took note of his clean record.
    C The defendant has a prior conviction for theft.
    S He must hand in his passport and is barred from contacting the board.
    N He posted the $15,000 bail the same afternoon.
    S According to the defense, the treasurer is dead.
    N The money laundering count was dropped for lack of evidence.
    S The case has not yet gone to trial.
    C It was the defense that called him a flight risk.
    S The alleged transfers spanned three years.
- documents:
    - |
      Veterinary record: Biscuit, beagle, neutered male, 9 years
      Owner: Thandiwe Mokoena. Vet: Dr. Aurelio Fontaine

      5 Jan: Limping on the right hind leg since jumping off the sofa. Weight 16.4 kg (ideal 13). X-ray shows no fracture; mild arthritis in both hips. Suspect partial ligament tear. Discussed surgery versus rest. Owner prefers to try rest first because of cost. Carprofen for 14 days, lead walks only.

      2 Feb: Limp much improved, though still visible after long walks. Weight 15.6 kg. Owner stopped carprofen on day 9 when he vomited twice; vomiting then ceased. Liver values normal. Start gabapentin. Surgery not needed at present. Tartar noted; dental cleaning recommended, not yet booked. Recheck in two months.
  claims: |
    S Biscuit started limping after leaping from a sofa.
    C Biscuit was limping on his left front leg.
    S X-rays ruled out a broken bone but revealed mild hip arthritis.
    N An MRI confirmed a partial ligament tear.
    S Thandiwe Mokoena opted for rest over an operation for financial reasons.
    C Biscuit had ligament surgery in January.
    S The beagle lost 0.8 kg between visits but is still above his ideal weight.
    C Biscuit had reached his ideal weight by February.
    N Biscuit lost weight on a prescription diet.
    S The carprofen course was cut short after the dog vomited.
    C Biscuit completed the full 14 days of carprofen.
    C Gabapentin was stopped because it made him vomit.
    S By February the limp was better but had not disappeared.
    C The limp had completely resolved at the second visit.
    S His liver results showed nothing abnormal.
    S Dr. Fontaine advised a teeth cleaning, which has not been scheduled.
    N The dental cleaning will cost more than the owner can afford.
    S The vet sees no need to operate for now.
    N Gabapentin is to be given twice a day with food.
    S The next check is due around early April.
- documents:
    - |
      MASTER SERVICES AGREEMENT between Corvid Analytics ("Supplier") and Banco Meridiano ("Customer")

      7.1 Supplier shall keep the service available 99.9% of each month, excluding maintenance announced five days ahead.
      7.2 If availability falls below that level, Customer receives a credit of 10% of the monthly fee, or 25% if below 99.0%. Credits are not payable in cash.
      8.1 Customer owns its data. Supplier owns the software and shall not use Customer data to train models.
      9.1 Supplier's liability is capped at twelve months' fees, except for breaches of confidentiality, for which it is unlimited.
      10.1 The initial term is three years, renewing for one year at a time unless either party gives 90 days' notice.
      10.2 Customer may terminate at once if Supplier is acquired by another bank.
      11.1 Portuguese law governs. Disputes go to arbitration in Geneva.
  claims: |
    S Corvid Analytics commits to 99.9% monthly uptime.
    C Banco Meridiano must keep the service available 99.9% of the time.
    S Maintenance announced five days in advance does not count against availability.
    S A month at 98% availability would earn the bank a 25% credit.
    C Any shortfall in availability earns a 25% credit.
    C The bank may take its service credits in cash.
    S Corvid is forbidden to train models on the bank's data.
    C Corvid owns both the software and the customer's data.
    S There is no ceiling on Corvid's liability for confidentiality breaches.
    C Liability is capped at twelve months' fees in all cases.
    S After three years the contract renews annually unless one side gives notice.
    C The agreement renews for three years at a time.
    S The customer can walk away immediately should another bank buy the supplier.
    N Corvid is in talks to be acquired by another bank.
    S Arbitration takes place in Geneva under a contract governed by Portuguese law.
    N Disputes go to a panel of three arbitrators in Geneva.
    S The software remains Corvid's property.
    N Fees rise with inflation at each renewal.
    N Corvid has missed its availability target twice.
    S Either party can stop a renewal with about three months' notice.
- documents:
    - |
      Riverside Transit passenger survey: key results

      Interviewers spoke to 1,800 riders on buses and trams in April. People who don't use transit were not surveyed.

      | Satisfied with | Bus | Tram |
      |---|---|---|
      | Punctuality | 52% | 81% |
      | Cleanliness | 70% | 66% |
      | Safety at night | 44% | 58% |
      | Driver courtesy | 88% | 79% |

      Commuting was the purpose of 57% of trips. A third of riders have no car at home. Riders who use the mobile app were more satisfied overall than those who don't, though they are also younger and more likely to take the tram.

      Given a choice, 62% would rather have more frequent service than lower fares. Route 14 drew the most complaints. The board will discuss the findings in July.
  claims: |
    S Tram riders are far happier with punctuality than bus riders.
    C Eighty-one percent of bus riders are satisfied with punctuality.
    S Buses scored better than trams on cleanliness and driver courtesy.
    C Trams outscored buses in every category.
    S Nighttime safety was the weakest area for both modes.
    C Most bus riders are satisfied with safety at night.
    S The survey reflects only people who already ride transit.
    C The survey was conducted by phone among a sample of riders and non-riders.
    S More than half of the trips were commutes.
    C Two-thirds of riders have no car at home.
    S App users tended to be more satisfied and younger.
    N Using the mobile app makes riders more satisfied.
    S A majority prefer more frequent service to cheaper tickets.
    C Sixty-two percent would choose lower fares over more frequent service.
    S No route attracted more complaints than Route 14.
    N Route 14 drew the most complaints because of overcrowding.
    S The results go before the board in July.
    N The board will vote to add more buses in July.
    S Nearly nine in ten bus riders are content with how polite drivers are.
    N Satisfaction with tram punctuality has improved since last year.
- documents:
    - |
      Site diary, Marlow Street school extension
      Thursday 21 August. Site manager: Efua Brennan

      Rain until 11, so the slab pour for the gym was put off to Monday. Bricklayers (Kowal Masonry, 6 men) finished the north wall and began the east. Electricians didn't show; their foreman phoned to say the van had broken down.

      Windows arrived: 22 of the 24 ordered, and one of those was cracked. The supplier promises replacements in ten days.

      Near miss at 14:15: a scaffold clip fell from the second lift and landed by a labourer, Yusuf Demir. He wasn't hit. Stopped work for 30 minutes and had the scaffold rechecked. Passed.

      Architect Signe Holm visited and asked us to price a larger skylight. No instruction to proceed. We remain four days behind programme.
  claims: |
    S Wet weather pushed the gym slab pour back to Monday.
    C The gym slab was poured on Thursday after the rain stopped.
    S Kowal Masonry completed the north wall.
    C The bricklayers finished both the north and east walls.
    S The electricians' foreman blamed their absence on a vehicle breakdown.
    C The bricklayers failed to turn up because their van broke down.
    S The window delivery was two short, and one unit was damaged.
    C All 24 windows arrived, though one was cracked.
    N The window was cracked while being unloaded.
    S A falling clip narrowly missed Yusuf Demir.
    C Yusuf Demir was injured by a falling scaffold clip.
    S The scaffold passed a check after a half-hour stoppage.
    N Efua Brennan reported the near miss to the safety regulator.
    S Signe Holm requested a quote for a bigger skylight without authorizing the work.
    C The architect instructed the team to install a larger skylight.
    S The project is running four days late.
    C The project is ten days behind programme.
    S Replacement windows have been promised within about a week and a half.
    N The electricians will return on Friday.
    N The larger skylight was requested by the head teacher.
