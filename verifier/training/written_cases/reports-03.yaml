- documents:
    - |
      Internal Audit memo: Purchasing cards
      To: Audit Committee
      From: Leocadia Marsh

      We sampled 200 of the 5,600 card transactions made last year.

      Finding 1 (High). Nine cards belonging to former employees were still active. None had been used after the holder left. Management cancelled them during the audit.

      Finding 2 (Medium). 26 sampled transactions lacked receipts, 19 of them in Facilities. Management agrees and will require uploads in the expense app by October.

      Finding 3 (Low). Four purchases appear to have been split to stay under the $2,500 limit. The Facilities director, Bram Oosterhuis, disputes this and says they were separate jobs.

      We found no evidence of fraud. We recommended cutting the limit to $1,500; management declined, citing emergency repairs. Overall rating: Needs Improvement.
  claims: |
    S Auditors examined a sample of 200 transactions rather than all of them.
    C The audit reviewed every one of the 5,600 card transactions.
    S The most serious finding was that ex-employees' cards had not been deactivated.
    C Nine former employees kept using their cards after leaving.
    S The nine cards were shut off before the audit ended.
    S Receipts were missing for 13% of the sample.
    C All 26 transactions without receipts came from Facilities.
    S Facilities accounted for most of the missing receipts.
    N Facilities staff lost receipts because they often work off site.
    S Bram Oosterhuis contests the suggestion that purchases were split.
    C Oosterhuis admitted splitting four purchases to stay under the limit.
    S The audit turned up no evidence of fraud.
    N The four purchases were all made from the same vendor.
    S Management turned down the advice to lower the spending cap, pointing to emergency repairs.
    C The card limit has been cut from $2,500 to $1,500.
    S Receipt uploads are to become mandatory by October.
    C The missing receipts were rated a high-severity finding.
    S Leocadia Marsh's memo rates the program as needing improvement.
    N A follow-up audit is scheduled for October.
    C Management proposed a lower limit, but the auditors declined.
- documents:
    - |
      Starfall Tactics, patch 1.9 notes

      Hey commanders! Big one today.

      BALANCE
      * Warden: health 900 -> 820. She was in 70% of ranked matches, which is too many.
      * Skirmisher: dash cooldown 12s -> 9s.
      * Oracle: no changes. We hear you, and we're watching her.

      MAPS
      * New: Glass Harbor (casual only until season 6).
      * Ember Mines is temporarily out of rotation while we fix a wall exploit.

      OTHER
      * Cross-play between PC and consoles is live! Mobile isn't included.
      * We said replays would arrive in this patch. They're not ready, sorry. Now aiming for 2.0.
      * Everyone who logs in before Sunday gets 500 crystals as an apology for last week's downtime.
      * Rumors of a rank reset are false.
  claims: |
    S Patch 1.9 lowers the Warden's health by 80 points.
    C The Warden's health was increased to 900.
    S The developers felt the Warden appeared in too many ranked games.
    C The Warden was winning too few matches, so her health was raised.
    S The Skirmisher can now dash more often.
    C The Oracle's cooldown was reduced from 12 to 9 seconds.
    S The Oracle is untouched in this update.
    N The Oracle will be weakened in patch 2.0.
    S Glass Harbor cannot be played in ranked mode yet.
    C Ember Mines has been permanently removed from the game.
    S A wall exploit has taken Ember Mines out of the map pool for now.
    N Players who used the wall exploit have been banned.
    S PC and console players can now play together.
    C Cross-play now covers PC, console and mobile.
    S The team apologized for missing its target for replays.
    N Replays were delayed because they caused crashes on consoles.
    S Logging in before Sunday earns 500 crystals in compensation for an outage.
    C The 500 crystals are an apology for the late replay feature rather than for downtime.
    S The studio denied that ranks will be reset.
    N Season 6 begins on Sunday.
- documents:
    - |
      Travel and Expense Policy, revision 7 (effective 1 January)

      Flights. Book economy. Premium economy is allowed for flights over six hours. Business class needs a vice president's approval, whatever the length.

      Hotels. Up to €160 a night, or €240 in London, Zurich and New York.

      Meals. €55 a day (previously €45). Alcohol is not reimbursed except at client dinners.

      Mileage. €0.32 per km. Your normal commute doesn't count. We never pay parking or speeding fines.

      Claims. Submit within 30 days of return. Receipts are needed for anything above €20. Your line manager approves claims up to €2,000; Finance approves larger ones.

      Employees may keep airline miles. This policy covers employees and interns. Contractors should follow the terms of their own agreements.
  claims: |
    S Staff may fly premium economy on an eight-hour flight.
    C Business class is automatically allowed on flights over six hours.
    S A vice president must sign off on any business class ticket.
    S The hotel cap is €80 higher in Zurich than the standard rate.
    C Hotels in London are capped at €160 a night.
    S The daily meal allowance went up by €10.
    N The meal allowance was raised to €55 in response to inflation.
    S Alcohol can be expensed only when dining with clients.
    C Alcohol is never reimbursed.
    S Traffic fines are not covered by the company.
    C Employees can claim €0.32 per km for their normal commute.
    S A €12 expense can be claimed without a receipt.
    C Receipts are required for every expense.
    S A €3,000 claim would go to Finance for approval.
    C Line managers approve claims above €2,000.
    S The rules apply to interns, while contractors follow their own contracts.
    N Claims are paid out within ten working days of approval.
    S Travelers get to keep their frequent flyer miles.
    N Flights must be booked through the company's travel agency.
    N Revision 7 was drafted by the Finance team.
- documents:
    - |
      Randomized trial of velotrexin for migraine prevention

      We assigned 612 adults to velotrexin 20 mg, velotrexin 40 mg or placebo for 12 weeks. Neither patients nor investigators knew the assignments. Pregnant women were excluded.

      | Outcome | Placebo | 20 mg | 40 mg |
      |---|---|---|---|
      | Fall in monthly migraine days | 1.8 | 2.2 | 3.9 |
      | Nausea | 4% | 7% | 16% |
      | Stopped treatment | 5% | 6% | 12% |

      The 40 mg dose was superior to placebo (p<0.001); the 20 mg dose was not (p=0.31). One serious event, a liver injury in the 40 mg group, was judged possibly drug-related. There were no deaths. Long-term safety is unknown. Funded by Arvane Pharma, which had no role in the analysis.
  claims: |
    S Only the higher dose of velotrexin significantly outperformed placebo.
    C Both doses were significantly better than placebo.
    S Patients on 40 mg had nearly four fewer migraine days a month.
    C The 20 mg group saw monthly migraine days fall by 3.9.
    S Migraine days also declined among those taking placebo.
    C Placebo patients had no reduction in migraine days.
    S Nausea was four times as common on 40 mg as on placebo.
    C Sixteen percent of the 40 mg group stopped treatment.
    S The trial was double-blind and ran for about three months.
    N The trial enrolled 612 adults at centers across Europe.
    S One liver injury may have been related to the drug.
    N Velotrexin caused a liver injury in one patient.
    S No participant died.
    C The trial showed velotrexin to be safe in the long term.
    S Arvane Pharma paid for the study but did not take part in analyzing it.
    C Arvane Pharma funded the trial and carried out the analysis.
    S Discontinuation was most frequent in the high-dose group.
    N Most patients who stopped treatment did so because of nausea.
    S The study did not include pregnant women.
    N Regulators have approved the 40 mg dose.
- documents:
    - |
      Home inspection: 18 Alder Court
      Prepared for buyers Ngozi and Peter Lindgren by Walt Sakamoto

      ROOF: Asphalt shingle, about 17 years old. No active leaks. Likely 3 to 5 years of life left.
      ATTIC: Old water stain near the chimney, dry when tested. Seller says the flashing was repaired in 2019; no receipt was provided.
      ELECTRICAL: 200 amp panel in good order. Two kitchen outlets lack ground-fault protection. SAFETY ITEM.
      PLUMBING: Copper. Slow drain in the upstairs tub. Water heater is two years old.
      HEATING/COOLING: Furnace ran normally. Air conditioner not tested, as it was too cold outside.
      BASEMENT: Hairline crack in the east wall, cosmetic. Dark patch behind the washer could be mold; lab testing advised.

      Radon and termites are outside the scope of this inspection.
  claims: |
    S Walt Sakamoto inspected the house on behalf of the Lindgrens, who are buying it.
    C The Lindgrens are the sellers of 18 Alder Court.
    S The roof is not leaking but will probably need replacing within five years.
    C The roof is three to five years old.
    S The seller's claim of a 2019 flashing repair was not backed by a receipt.
    C The inspector found an active leak near the chimney.
    S Two unprotected kitchen outlets were flagged as a safety concern.
    C The electrical panel was flagged as unsafe.
    S Cold weather prevented a test of the air conditioning.
    C Both the furnace and the air conditioner ran normally when tested.
    S The crack in the basement wall is merely cosmetic.
    N There is mold behind the washer.
    S Sakamoto recommends having a possible mold patch analyzed.
    N The house is free of termites.
    S The inspection did not cover radon.
    N The upstairs tub drains slowly because of a hair clog.
    S The water heater is much newer than the roof.
    N The seller has agreed to fix the kitchen outlets.
    S Plumbing: copper pipes, one sluggish drain.
    C The water heater is about 17 years old.
- documents:
    - |
      Guest reviews, Hotel Miramonte

      Annika (couple, June) 9/10
      + Rooftop pool, and Joaquim at reception drove back to the airport for our lost bag!
      - Breakfast is €22 extra.

      Devraj (business, June) 5/10
      + Five minutes' walk to the convention center.
      - Wi-Fi dropped constantly. I asked to change rooms and was told they were full.

      Célestine (family, August) 7/10
      + Huge room, free cot.
      - Pool was shut for repairs our whole stay and nobody warned us.
    - |
      Reply from manager Inês Carvalho: Célestine, I'm sorry we didn't tell you about the pool. It reopened on 1 September, and I'd like to offer you 20% off a future stay. Devraj, new routers are on order and should be installed this winter.
  claims: |
    S The business traveler gave the lowest score of the three.
    C Célestine gave the hotel its lowest rating.
    S Annika praised a receptionist for retrieving her luggage.
    C Joaquim drove Devraj to the convention center because it was too far to walk.
    S Annika noted that breakfast costs extra.
    N Annika thought the breakfast food was bland.
    S Devraj's request for another room was refused.
    C Devraj was moved to a different room after complaining about the Wi-Fi.
    S Célestine's family could not use the pool in August.
    C The hotel warned Célestine in advance that the pool would be closed.
    S Inês Carvalho apologized to Célestine and offered a discount on another visit.
    N Célestine accepted the 20% discount.
    S The hotel has ordered new routers but has not installed them yet.
    C New routers have been installed throughout the hotel.
    S The pool has been back in service since the start of September.
    N The pool was closed to repair a leak in its lining.
    S The three scores average seven out of ten.
    C The family was charged €22 for a cot.
    S Devraj liked being close to the convention center.
    N The manager offered Devraj a partial refund.
- documents:
    - |
      [
        {"ticket": 5012, "title": "Invoice PDF shows wrong currency", "reporter": "Moana Keawe", "assignee": "Stellan Berg", "priority": "high", "state": "resolved", "resolution": "fixed", "hours_spent": 6},
        {"ticket": 5013, "title": "Add dark mode", "reporter": "Stellan Berg", "assignee": null, "priority": "low", "state": "open", "votes": 41},
        {"ticket": 5014, "title": "Login loop on tablets", "reporter": "Aziz Karimov", "assignee": "Moana Keawe", "priority": "critical", "state": "in_progress", "hours_spent": 14, "workaround": "clear cookies"},
        {"ticket": 5015, "title": "Euro sign on dollar invoices", "reporter": "Aziz Karimov", "assignee": "Stellan Berg", "priority": "medium", "state": "closed", "resolution": "duplicate of 5012"}
      ]
  claims: |
    S The invoice currency bug assigned to Stellan Berg has been fixed.
    C Stellan Berg reported the wrong currency on invoice PDFs in ticket 5012.
    S Nobody is assigned to the dark mode request.
    C Stellan Berg is assigned to build dark mode.
    S The only critical ticket concerns logging in on tablets.
    C The tablet login loop has been resolved.
    S Moana Keawe is working on a problem that Aziz Karimov reported.
    C Aziz Karimov is fixing the login loop reported by Moana Keawe.
    S Clearing cookies gets around the login loop.
    N The login loop is caused by a recent browser update.
    S Ticket 5015 was closed because it repeats an earlier report.
    C Ticket 5012 was closed as a duplicate of 5015.
    S Karimov filed two of the four tickets.
    N Dark mode is planned for the next release.
    S Dark mode has more than 40 votes but is low priority.
    C Fourteen hours were spent on the invoice currency fix.
    S More time has gone into the login bug than into ticket 5012.
    N Hundreds of customers received invoices in the wrong currency.
    S Half of the tickets are still unresolved.
    N Moana Keawe expects to finish the login fix this week.
- documents:
    - |
      Town of Eastmarrow, Planning Board, regular session, November 12

      Item 4. Application by Kestrel Homes for 36 apartments at the former dairy.

      For the applicant, Sunita Valdez said six units would be affordable and that a traffic study predicts 20 extra trips at peak hour. Eleven residents spoke: eight against, mostly about parking, and three in favor. Resident Owen Tuckwell claimed the soil is contaminated. Town engineer Li Na Zhou replied that tests in May found nothing above legal limits.

      Member Abara moved to approve on condition that the building be lowered from five stories to four and that Kestrel pay for a crosswalk. Member Fitch seconded. Carried 4-1, Member Rosen opposed. Chair Delacroix recused herself, as her brother works for Kestrel.

      Item 5, the sign ordinance, was postponed to December for lack of time.
  claims: |
    S The board conditionally approved Kestrel Homes' apartment project.
    C The board unanimously approved the application.
    S One in six of the proposed apartments would be affordable.
    C Twenty of the 36 units would be affordable.
    S Most residents who spoke opposed the plan, chiefly over parking.
    C Eleven residents spoke against the project.
    S The town engineer answered a contamination claim by citing tests that were within legal limits.
    C Li Na Zhou warned that the soil is contaminated above legal limits.
    S The developer must drop one story and fund a crosswalk.
    C The town will pay for a new crosswalk at the site.
    S Rosen cast the sole dissenting vote.
    N Rosen voted no because of concerns about parking.
    S The chair stepped aside because of a family tie to the applicant.
    C Chair Delacroix voted in favor of the motion.
    S The board ran out of time for the sign ordinance.
    N Construction at the former dairy will start in the spring.
    S Abara made the motion, and Fitch seconded it.
    N Owen Tuckwell, who lives next to the dairy, said the soil is contaminated.
    S Sunita Valdez spoke on behalf of Kestrel Homes.
    N Kestrel has accepted the four-story limit.
