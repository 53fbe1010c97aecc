- documents:
    - |
      Firmware 5.4 for Kelvara thermostats

      Rollout begins on 3 November with 10% of devices and should reach everyone by the 17th. The update installs overnight and takes about five minutes, during which heating pauses. Your schedules are kept.

      Supported: Kelvara Home (2nd and 3rd generation) and Kelvara Pro. First-generation units lack the memory and will stay on 5.3, though they'll keep working.

      New: Open-window detection pauses heating when the room cools by 2°C in five minutes. Pro only: humidity control.

      Fixed: The clock was an hour off after daylight saving changes. The display no longer wakes when pets walk by.

      Not fixed: Some units drop off 5 GHz Wi-Fi. Use 2.4 GHz meanwhile.

      In our trial of 400 homes, heating use fell by 6% on average. Your results may vary. You cannot roll back after updating.
  claims: |
    S Firmware 5.4 is being released in stages over about two weeks.
    C All devices receive the update on 3 November.
    S Heating stops briefly while the update installs.
    C Users must re-enter their schedules after updating.
    S The oldest thermostats will not get 5.4 because they have too little memory.
    C First-generation units will stop working after 17 November.
    S Humidity control is exclusive to the Pro model.
    C Third-generation Home units gain humidity control.
    S A sudden drop in room temperature will now pause the heating.
    N Open-window detection sends an alert to the owner's phone.
    S The update corrects a daylight saving clock error.
    C The update resolves the 5 GHz Wi-Fi dropouts.
    S Kelvara suggests the 2.4 GHz band as a stopgap.
    N A Wi-Fi fix is due in firmware 5.5.
    S Test households used 6% less heating on average.
    C Kelvara guarantees every customer a 6% saving.
    S There is no way to return to 5.3 once the update is installed.
    N The 400-home trial was run by an independent lab.
    S Passing pets will no longer light up the screen.
    N Owners of first-generation units are being offered a discount.
- documents:
    - |
      Systematic review: standing desks and health

      We searched four databases and screened 1,930 records. Twenty-three studies with 3,400 office workers met our criteria; nine were randomized. Most lasted under six months.

      Standing desks reduced sitting at work by 72 minutes a day at three months (moderate certainty). In the four studies with a year of follow-up, the reduction shrank to 35 minutes. Back pain improved slightly (low certainty). We found no effect on weight, blood pressure or productivity. Two studies reported more foot discomfort. No study measured heart attacks or deaths.

      Trials paid for by furniture makers reported larger benefits than independent ones.

      Claims that standing desks prevent heart disease go beyond the evidence. The authors, Priyamvada Holt and Segun Marques, declare no conflicts of interest.
  claims: |
    S The review included 23 studies, fewer than half of them randomized.
    C The authors pooled the results of 1,930 studies.
    S Standing desks cut sitting time by over an hour a day in the short term.
    C The reduction in sitting grew larger after a year.
    S The effect was about half as big at twelve months.
    S The evidence for less back pain is weak.
    C There is high-certainty evidence that standing desks relieve back pain.
    S The desks did not help people lose weight.
    C Standing desks lowered blood pressure and raised productivity.
    S A couple of studies noted sore feet as a downside.
    C Most of the studies reported more foot discomfort.
    S Industry-funded trials had more favorable results.
    N Furniture makers suppressed trials with negative results.
    S None of the included research looked at mortality.
    C The review concludes that standing desks prevent heart disease.
    S Holt and Marques report having no competing interests.
    N The effect shrank because workers got bored with the desks.
    S The majority of the studies were short.
    N The authors advise standing for two hours a day.
    N Most participants were women.
- documents:
    - |
      Parent-Teacher Association, Juniper Hill Primary
      Minutes, 16 September (online)

      Principal Adaeze Lindqvist reported that enrolment is 412, up from 390, and that a music teacher has still not been found.

      The summer fair took in $7,900 and cost $2,400. Mr. Haruki Bello proposed spending the profit on tablets. Ms. Roxana Petrie argued for playground shade instead, noting that two children had heat exhaustion in June. Vote: shade 14, tablets 9. Bello then offered to look for a grant for the tablets.

      A parent asked whether uniforms were being introduced. The principal said no; that rumor came from a survey at another school.

      Nobody volunteered to be secretary, so Petrie will go on taking the minutes for now.

      Actions: Petrie to get three quotes by 1 October. Principal to ask the district about permits.
  claims: |
    S Juniper Hill has 22 more pupils than before.
    C Enrolment fell from 412 to 390.
    S The school is still without a music teacher.
    N The music teacher left for a job at another school.
    S The summer fair cleared $5,500.
    C The fair made a profit of $7,900.
    S Members voted to spend the money on shade rather than tablets.
    C Haruki Bello's proposal won by 14 votes to 9.
    S Roxana Petrie cited two cases of heat exhaustion to make her case.
    N Petrie's own child suffered heat exhaustion in June.
    S After losing the vote, Bello volunteered to seek outside funding.
    N Bello has secured a grant for tablets.
    S The principal dismissed a rumor about uniforms.
    C The principal confirmed that uniforms are being introduced.
    S The secretary's post remains vacant.
    C Bello volunteered to become secretary.
    S Adaeze Lindqvist will check with the district about permits.
    C The principal is responsible for getting three quotes by 1 October.
    S The meeting was held remotely.
    N The shade will be installed before next summer.
- documents:
    - |
      {"flight": "ZV 418", "airline": "Zephyra Air", "date": "2025-12-19",
       "origin": {"city": "Porto", "gate": "12", "previous_gate": "7"},
       "destination": {"city": "Helsinki"},
       "scheduled_departure": "09:15", "actual_departure": "12:45",
       "delay_reason": "late inbound crew",
       "status": "diverted", "diverted_to": "Tallinn", "diversion_reason": "snow at destination",
       "seats": 180, "passengers": 171, "no_shows": 4,
       "care": {"meal_vouchers": true, "hotel": false, "onward_transport": "ferry"},
       "compensation": {"claims_received": 96, "approved": 0, "under_review": 96},
       "captain": "Ingrid Sarr", "first_officer": "Mateus Koivu"}
  claims: |
    S Flight ZV 418 left Porto three and a half hours late.
    C The flight departed at 09:15 as scheduled.
    S The departure was held up by a crew that arrived late.
    C The recorded reason for the departure delay is snow.
    S The plane was sent to Tallinn because of snow in Helsinki.
    C The flight was bound for Tallinn but diverted to Helsinki.
    S The gate was changed from 7 to 12.
    C The flight was completely full.
    S Nine seats were empty.
    S Passengers were given meal vouchers but no hotel.
    C Zephyra Air put passengers up in a hotel.
    S The airline arranged onward travel by boat.
    N Passengers reached Helsinki by ferry shortly before midnight.
    S None of the compensation claims has been decided yet.
    C The airline has rejected 96 compensation claims.
    S Ingrid Sarr was in command of the flight.
    C Mateus Koivu was the captain.
    N The inbound crew was late because of a strike.
    N Each passenger is claiming 400 euros.
    S Four booked travelers did not turn up.
- documents:
    - |
      Reviews of Ostrander Plumbing & Heating

      Wilhelmina K., one star: Quoted $300, billed $740. They say I approved the extra work by phone. I did not.
      > Owner's reply: Our technician found a corroded valve and, according to his notes, called you at 2:10. We've refunded $200 as a goodwill gesture, without accepting that we were wrong.

      Baraka N., five stars: Burst pipe on New Year's Eve. Luis was here in 40 minutes and didn't charge the holiday rate.

      Shu-fen L., four stars: Another firm told me that I needed a new boiler. Ostrander fixed it with a $60 part. One star off for muddy boots on my carpet.
      > Owner's reply: Sorry! We'll gladly pay for cleaning.

      Anton G., two stars: Missed two appointments. The work was fine when they finally came.
  claims: |
    S Wilhelmina was billed more than twice her quote.
    C Wilhelmina acknowledges approving the extra work by phone.
    S The owner and Wilhelmina dispute whether she agreed to additional work.
    N The technician never called Wilhelmina.
    S The company gave a partial refund while denying fault.
    C The owner admitted overcharging and refunded the full $740.
    S Baraka got fast emergency help without a holiday surcharge.
    C Luis charged Baraka the holiday rate for the burst pipe.
    S Ostrander repaired a boiler that a competitor had said needed replacing.
    C Ostrander told Shu-fen that she needed a new boiler.
    S The owner apologized for the mud and offered to cover the cleaning.
    N Luis tracked mud onto Shu-fen's carpet.
    S Anton's complaint was about reliability rather than workmanship.
    C Anton said that the repair was badly done.
    S The owner responded to two of the four reviews.
    C The owner apologized to Anton in a reply to his review.
    S The ratings range from one star to five.
    N Shu-fen has had her carpet cleaned at Ostrander's expense.
    N Wilhelmina has filed a complaint with the licensing board.
    S Shu-fen's repair needed only an inexpensive part.
- documents:
    - |
      Independent auditor's report to the members of Calloway Seed Cooperative

      Qualified opinion. Except for the matter below, the statements give a true and fair view.

      Basis. We were appointed after the year end and so did not observe the stock count at the Redfield warehouse, which holds $1.9 million of the $5.2 million of inventory. We could not verify it by other means. We are not saying that the figure is wrong.

      Going concern. A $4 million bank loan falls due in August. Refinancing talks are in progress but not concluded. This is a material uncertainty; our opinion is not modified in this respect.

      Other. Last year's statements were audited by Pruitt & Vance, who gave a clean opinion. Management corrected a $120,000 error in depreciation that we identified.

      Nkechi Halvard, for Halvard Sung LLP
  claims: |
    S Halvard Sung issued a qualified opinion on the cooperative's accounts.
    C Halvard Sung gave the cooperative a clean opinion.
    S The auditors missed the Redfield stock count because they were hired too late.
    C Management refused to let the auditors attend the count, although they had been appointed before the year end.
    S More than a third of the inventory could not be verified.
    C The auditors concluded that Redfield inventory is overstated by $1.9 million.
    S The cooperative has not yet refinanced a loan that is due in August.
    C The $4 million loan has been refinanced.
    N The bank is unlikely to renew the loan.
    S The qualification concerns inventory rather than the loan.
    C The opinion was qualified because of the going concern uncertainty.
    S A different firm audited the previous year.
    N Pruitt & Vance resigned after a dispute with management.
    S The auditors caught a depreciation mistake, which has been fixed.
    C A $120,000 depreciation error remains uncorrected.
    S Nkechi Halvard signed the report.
    N The cooperative made a loss for the year.
    S The report flags significant uncertainty about the cooperative's ability to continue.
    N Redfield is the largest of the cooperative's warehouses.
    S Total inventory is stated at just over $5 million.
- documents:
    - |
      Poll: Lakemont mayoral race
      Conducted 2-5 October by Fairweather Research for the Lakemont Courier. 800 likely voters, by phone and text. Margin of error ±3.5 points.

      | | October | August |
      |---|---|---|
      | Dolores Achterman (incumbent) | 44 | 48 |
      | Jamal Whitfeather | 42 | 35 |
      | Pia Sorensen | 5 | 6 |
      | Undecided | 9 | 11 |

      The gap between the top two is within the margin of error. Whitfeather leads by 20 points among voters under 35; Achterman leads by 18 among those over 65. Housing is the top issue (38%), ahead of crime (24%). The stadium tax is opposed by 55%.

      Most interviews were completed before the debate on the evening of 4 October. If nobody wins a majority, there will be a runoff in December.
  claims: |
    S The mayor and Jamal Whitfeather are in a statistical tie.
    C Whitfeather has overtaken Achterman in the October poll.
    S Achterman's lead has narrowed from 13 points to 2.
    C Achterman has gained four points since August.
    S Whitfeather is the only candidate whose support has grown.
    N Whitfeather's gains came from his strong debate performance.
    S Younger voters favor the challenger Whitfeather, while seniors prefer the incumbent.
    C Achterman leads by 20 points among voters under 35.
    S More voters named housing than crime as their main concern.
    C A majority of voters named housing as the top issue.
    S Most respondents are against the stadium tax.
    N Achterman supports the stadium tax.
    S The poll largely predates the debate.
    C The poll was commissioned by the Whitfeather campaign rather than a newspaper.
    S No candidate currently polls high enough to avoid a runoff.
    N The race will be decided in a December runoff.
    S Nearly one in ten likely voters has not made up their mind.
    C Pia Sorensen is polling at 9%.
    S Fairweather Research surveyed 800 people over four days.
    N Sorensen is considering dropping out.
- documents:
    - |
      Dental chart note
      Patient: Ignatius Romero-Bae, 63. Dentist: Dr. Liesel Amankwah. Hygienist: Tove.

      Complains of pain on biting, lower right, for ten days. No sensitivity to cold. Takes warfarin. Grinds his teeth; has a night guard but says that he rarely wears it.

      Exam: Cracked lower right first molar under an old filling. No abscess on X-ray. Small cavity in an upper left premolar, symptom-free. Gums are better than in March.

      Options explained: crown ($1,200), or extraction ($250) with a possible implant later. A root canal may be needed if pain continues after crowning. He chose the crown. Temporary crown placed today; permanent one in two weeks. The cavity will be filled at that visit.

      Advised paracetamol, not ibuprofen, because of the warfarin. Antibiotics not indicated.
  claims: |
    S Mr. Romero-Bae came in because it hurt to bite on his lower right side.
    C His main complaint was sensitivity to cold.
    S Dr. Amankwah found a cracked molar but no abscess.
    C The X-ray revealed an abscess under the old filling.
    S He seldom uses his night guard.
    N He cracked the molar by biting on an olive pit.
    S He picked the costlier of the two treatments.
    C He opted to have the tooth pulled.
    S He left with a temporary crown.
    C The permanent crown was fitted at this visit.
    S A root canal remains possible if the pain does not settle.
    N He will have a root canal next month.
    S A painless cavity will be treated at the next appointment.
    C The premolar cavity was filled today.
    S He was told to avoid ibuprofen since he is on warfarin.
    C He was prescribed antibiotics and ibuprofen.
    S His gum health has improved.
    N His gums improved because he began flossing daily.
    N He takes warfarin for atrial fibrillation.
    S The crown costs $950 more than an extraction.
