- documents:
    - |
      {
        "business": "Mama Zuri's Kitchen",
        "categories": ["East African", "Vegan options"],
        "city": "Dayton",
        "hours": {"Mon": "closed", "Tue-Thu": "11:00-21:00", "Fri-Sat": "11:00-23:00", "Sun": "12:00-18:00"},
        "attributes": {"takeout": true, "delivery": false, "reservations": true, "outdoor_seating": false, "wifi": "free", "parking": {"street": true, "lot": false, "valet": false}, "live_music": null},
        "rating": 4.5,
        "reviews": [
          {"stars": 5, "text": "The goat stew is the best I've had. The owner came out to chat and gave us free chai."},
          {"stars": 3, "text": "Tasty samosas, but we waited 50 minutes on a Friday even with a booking."},
          {"stars": 4, "text": "Loved the lentils. Portions could be bigger. Wish they had a patio."}
        ]
      }
  claims: |
    S Mama Zuri's Kitchen is an East African restaurant in Dayton that caters to vegans too.
    C The restaurant is open seven days a week.
    S It stays open until 11 p.m. on Fridays and Saturdays.
    C On Sundays it opens at 11 a.m. and closes at 9 p.m.
    S Customers can order takeout, but there is no delivery.
    C The restaurant offers both takeout and delivery.
    S Diners can park on the street, as there is no lot.
    C Guests can eat outside on the patio.
    N The restaurant hosts live music on weekends.
    S One reviewer had a long wait despite having a reservation.
    C A reviewer waited 50 minutes because they had not booked.
    S The top review praises the goat stew and mentions complimentary tea.
    N Every guest is served free chai by the owner.
    S All three reviewers liked something they ate.
    C One diner complained that the portions were too large.
    S Wi-Fi is available at no charge.
    N The restaurant is family-run and has a 4.5-star rating.
    S The restaurant is shut on Mondays.
    C The samosas were praised in the five-star review.
    N Prices at Mama Zuri's are moderate.
- documents:
    - |
      Database incident review: lost comments

      What happened. On Wednesday, while cleaning up a test environment, I (Casimir Obuya) ran a delete script in a terminal that was connected to production. It removed 1.4 million comments. I noticed after four minutes and paged Wren Halloran.

      Recovery. The replica was no help, since it had already copied the deletion. Wren restored the 02:00 snapshot and replayed the logs, which took five hours. The site stayed up in read-only mode. We recovered everything except about 300 comments posted in the last minute before the delete.

      Contributing factors. Test and production prompts look identical. All engineers have write access to production.

      Decisions. Production prompts are now red. Write access will need a second person's approval from next month. We considered a delayed replica and rejected it as too costly.
  claims: |
    S Casimir Obuya accidentally ran a deletion script against production.
    C Wren Halloran ran the script that deleted the comments.
    S Obuya realized the mistake within minutes and called in a colleague.
    C The deletion went unnoticed for five hours.
    S The replica could not be used because the deletion had spread to it.
    C The team recovered the comments from the replica.
    S Halloran rebuilt the data from a snapshot and logs.
    S Roughly 300 comments could not be recovered.
    C About 1.4 million comments were permanently lost.
    S Visitors could still read the site during the restore.
    C The site was completely offline during the recovery.
    S Look-alike terminal prompts contributed to the error.
    N Obuya was tired after a night on call.
    S The production prompt has already been recolored.
    C A second person's approval was already required for write access.
    S A delayed replica was ruled out on cost grounds.
    C The team will add a delayed replica next month.
    N The authors of the 300 lost comments were notified by email.
    N It was the first time the team had restored from a snapshot.
    S The restore took about five hours.
- documents:
    - |
      OFFER OF EMPLOYMENT

      Dear Ms. Anjali Verhoeven,

      We are pleased to offer you the position of Senior Hydrologist at Tessaly Water, reporting to Dr. Malik Thorne, starting 8 September.

      Your salary will be $112,000. You will be eligible for a discretionary bonus of up to 10%. We will pay a $8,000 signing bonus, which you must repay if you resign within twelve months. You will have 22 vacation days. Health coverage starts on your first day, and retirement matching after six months.

      You will work in our Boise office three days a week and may work remotely on the others. We cannot offer the relocation assistance you requested.

      This offer is contingent on a background check and expires on 15 August. No non-compete applies.

      Sincerely,
      Gwen Okafor-Lund, Head of People
  claims: |
    S Tessaly Water offered Anjali Verhoeven a senior hydrologist job paying $112,000.
    N Verhoeven has accepted the position at Tessaly Water.
    S Her manager would be Malik Thorne.
    C She would report to Gwen Okafor-Lund.
    S Any discretionary bonus is capped at 10%.
    C She is guaranteed a 10% bonus.
    S Quitting in the first year would mean returning the $8,000.
    C The signing bonus is hers to keep no matter when she resigns.
    S Health insurance begins immediately, but retirement matching does not.
    C Health coverage begins after six months.
    S The role is hybrid, with three days a week in Boise.
    C The position is fully remote.
    S The company declined her request for help with moving.
    N Verhoeven would be relocating from Seattle.
    S The offer depends on a background check.
    N She has passed the background check.
    S The offer lapses in mid-August.
    C She has until 8 September to accept the offer.
    S She would not be bound by a non-compete clause.
    N Unused vacation days carry over to the next year.
- documents:
    - |
      Elevator inspection certificate and defect list
      Building: Calder Tower. Inspector: Jovana Ristic. 3 June

      Car A (installed 1998): PASS. Door reopening sensor slow but within tolerance. Monitor.
      Car B (installed 1998): FAIL. Two of six hoist ropes show broken wires beyond the limit. Locked out of service by the inspector. May not run until the ropes are replaced and re-examined.
      Car C (freight, installed 2015): PASS WITH DEFECTS. Emergency phone dead. Repair within 14 days.

      Brakes on all three cars tested satisfactory. The maintenance log has no entries for February or March. The contractor, Ascendo Lifts, says that the visits took place but weren't recorded.
    - |
      Notice to residents, 5 June: Ropes for Car B have been ordered and should arrive in about three weeks. The phone in Car C was fixed yesterday. Building management
  claims: |
    S One of Calder Tower's three elevators failed inspection.
    C Both of the 1998 cars failed the inspection.
    S Car B was shut down because of damaged ropes.
    C Car B was locked out because its brakes failed the test.
    C All six hoist ropes on Car B were beyond the limit.
    S Car A passed even though its door sensor is sluggish.
    C Car A's door sensor was outside tolerance.
    S The freight elevator's emergency phone was repaired the day after the inspection.
    C The emergency phone in Car C is still out of order as of 5 June.
    S No brake problems were found.
    S Two months are missing from the maintenance log.
    N Ascendo Lifts skipped its February and March visits.
    S Ascendo Lifts maintains that it did the work and simply failed to log it.
    N Building management plans to replace Ascendo Lifts.
    S New ropes are expected in late June.
    C The ropes on Car B were replaced on 4 June.
    S Car B needs another examination before it can return to service.
    N A resident was trapped in Car B before the inspection.
    S The freight car is the newest of the three.
    N The new ropes are coming from overseas.
- documents:
    - |
      Lumora Software, Q2 earnings call highlights

      CEO Tobias Anand: "Subscription revenue was $58 million, up 24%. License revenue fell to $7 million from $12 million, as planned. We lost our second-largest customer, which built its own tool."

      CFO Keiko Marchand: "Net loss narrowed to $3 million from $11 million a year ago. Free cash flow was positive for the first time, at $2 million. We have $140 million in cash and no debt. We still aim to break even in the fourth quarter."

      Analyst Rufus Oyelowo asked whether more layoffs were coming after April's cut of 90 jobs. Anand said none were planned. Asked about reports of a takeover approach, he declined to comment. Marchand lowered the full-year revenue forecast to $262 million from $270 million, citing slower deals in Europe.
  claims: |
    S Lumora's subscription revenue grew by almost a quarter.
    C License revenue rose from $7 million to $12 million.
    S The company is still losing money, though less than a year earlier.
    C Lumora made a net profit of $3 million in the quarter.
    S Lumora had never had positive free cash flow before this quarter.
    C Lumora carries $140 million of debt.
    S A major client left after developing its own software.
    C Lumora lost its largest customer, which switched to a rival vendor.
    S Keiko Marchand reiterated the goal of breaking even in Q4.
    N Lumora broke even in the fourth quarter.
    S The CEO said no further job cuts are planned.
    C Anand announced 90 more layoffs on the call.
    S Anand would not discuss takeover reports.
    C Anand denied that there had been a takeover approach.
    N Lumora has received a takeover offer.
    S The annual revenue outlook was trimmed by $8 million because of slower European deals.
    C The full-year forecast was raised to $270 million.
    S Rufus Oyelowo raised the question of layoffs.
    N The April layoffs mainly affected the sales team.
    S Subscriptions bring in far more than licenses.
- documents:
    - |
      Course evaluations: STAT 210, Prof. Leontyne Abara (62 of 95 students responded)

      Mean ratings out of 5 (department mean in parentheses)
      Clarity 4.6 (4.0)
      Feedback on work 3.1 (3.8)
      Fairness of exams 3.9 (3.9)
      Overall 4.3 (4.0)

      Selected comments:
      "I came in terrified of statistics and now I'm thinking of minoring in it."
      "Homework came back a month late, after the midterm. Useless by then."
      "Skip the textbook, it's $140 and we opened it twice."
      "The TA, Sanjay, saved my life in office hours."
      "Great lectures, but please return homework sooner. Also 8 am is cruel."

      Instructor's response: The delays were my fault, not Sanjay's. Next term I'll return work within ten days and switch to a free textbook. I have no control over the time slot.
  claims: |
    S About two in three STAT 210 students filled in the evaluation.
    C Ninety-five students submitted evaluations.
    S Clarity was Professor Abara's best-rated area.
    C Her clarity rating was below the department mean.
    S Feedback was the only area in which she trailed the department.
    C Students rated her feedback at 3.8.
    S Her exam fairness score matched the departmental average.
    S Two of the quoted students complained about slow grading.
    C Students complained that the TA was unhelpful in office hours.
    S One formerly anxious student is considering a statistics minor.
    N Several students have declared a minor in statistics.
    S Abara took responsibility for the late homework.
    C Abara blamed the grading delays on Sanjay.
    N Homework was late because the class had doubled in size.
    S She promised to adopt a textbook that costs nothing.
    C She promised to move the class to a later hour.
    S A student thought the $140 book was not worth buying.
    N Sanjay will return as the TA next term.
    S Abara says she cannot change when the class meets.
    N Her overall rating improved on the previous year's.
- documents:
    - |
      SAFETY RECALL: Tumblewick Glide strollers

      Units: about 26,000 in the US and 4,000 in Canada
      Affected: Glide 2 with serial numbers starting TG2-21 or TG2-22. The Glide 3 and the Glide Twin are not affected.

      Hazard: The front wheel can detach, posing a fall risk.

      Incidents: The firm has received 37 reports of wheels coming loose, including five in which a child was bruised. No hospitalizations have been reported.

      Remedy: Stop using the stroller now. Contact Tumblewick for a free repair kit, which takes ten minutes to fit and needs no tools. No receipt is required. Do not return the stroller to the store. Refunds are not offered.

      Sold from March 2021 to November 2022 for about $280. Made in Vietnam.
  claims: |
    S The recall covers about 30,000 strollers across two countries.
    C About 26,000 of the recalled strollers were sold in Canada.
    S Only certain Glide 2 strollers are being recalled.
    C The recall includes the Glide Twin.
    S The danger is that the front wheel may come off.
    N The wheel detaches because of a defective plastic clip.
    S Five children were reportedly bruised.
    C Thirty-seven children were reported bruised.
    S There have been no reports of anyone being hospitalized.
    C Parents can keep using the stroller until the kit arrives.
    S Owners can get a repair kit at no cost and without proof of purchase.
    C Customers should take the stroller back to the store for a refund.
    S The fix can be done by hand in about ten minutes.
    C Fitting the kit requires a screwdriver.
    N Repair kits ship within five business days.
    S The strollers retailed for a little under $300.
    N Tumblewick has stopped making strollers in Vietnam.
    S Tumblewick is not giving buyers their money back.
    N A parent has sued Tumblewick over the wheel.
    S Sales of the affected model began in March 2021.
- documents:
    - |
      Workplace investigation summary (confidential)
      Investigator: Philippa Nakamura-Cole

      Complainant Dario Mensah made three allegations about his supervisor, Ulrike Stanton.

      1. That she shouted at him in a meeting on 4 March. Three of four attendees confirm this, and Stanton admits raising her voice. SUBSTANTIATED.

      2. That she denied him promotion because of his age. The decision was made by a panel on which she did not sit, and the successful candidate is older than Mensah. UNFOUNDED.

      3. That she read his private messages. Stanton denies it. Access logs for the period had been erased under the routine 30-day policy. INCONCLUSIVE.

      I believe Mensah complained in good faith. I recommend a written warning and coaching for Stanton. Mensah has asked to move teams; HR is considering this.
  claims: |
    S One of Dario Mensah's three allegations was upheld.
    C The investigator substantiated all three complaints.
    S Ulrike Stanton acknowledged raising her voice at the March meeting.
    C Stanton denied raising her voice.
    C Every attendee confirmed the shouting.
    S The age discrimination claim was found to be baseless.
    C Stanton blocked Mensah's promotion because of his age.
    S The promotion went to someone older than Mensah.
    C Stanton chaired the promotion panel.
    S The investigator could not determine whether Stanton read Mensah's messages.
    N Stanton read Mensah's private messages.
    C The access logs were erased in breach of company policy.
    S The relevant logs were deleted as a matter of routine.
    S Nakamura-Cole thinks that the complaint was made honestly.
    N Stanton has received a written warning.
    S Recommendation: coaching and a written warning for the supervisor.
    C HR has turned down Mensah's transfer request.
    S Mensah's request for a transfer is still undecided.
    N Other employees have complained about Stanton before.
    S Mensah accused his supervisor of snooping on his messages.
