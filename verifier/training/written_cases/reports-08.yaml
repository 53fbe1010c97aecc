- documents:
    - |
      Status page: Brightpost email delivery

      Resolved, 16:40. The backlog has cleared. All queued messages were delivered and none were lost. We will publish a full review within five business days.

      Monitoring, 14:55. We have added storage and mail is flowing again. Password resets are being sent first, newsletters last.

      Identified, 14:10. Our earlier update pointed to a network provider. That was wrong, and we apologize to them. The cause is a full disk on our own queue server, filled by debug logging left on after a test.

      Update, 13:30. We believe an upstream network provider may be at fault. Incoming mail and the dashboard are working normally.

      Investigating, 13:05. Outgoing email has been delayed since 12:40 for customers on shared plans. Dedicated plans are not affected.
  claims: |
    S Outgoing mail was delayed for shared-plan customers over a four-hour period.
    C Customers on dedicated plans also saw delays.
    S Leftover debug logging filled up a disk on Brightpost's queue server.
    C An upstream network provider caused the delays.
    S Brightpost retracted its suggestion that a provider was to blame.
    N The network provider apologized to Brightpost.
    S Every delayed message eventually arrived.
    C Some queued newsletters were lost.
    S Password reset emails were given priority during recovery.
    C Newsletters were sent ahead of password resets.
    S Receiving email kept working during the incident.
    C The dashboard was down at 13:30.
    S The first public notice came 25 minutes after the delays began.
    N Brightpost learned of the delays from customer tweets.
    S Adding storage got mail moving again.
    N Affected customers will receive a service credit.
    S A detailed review has been promised but is not yet out.
    N A junior engineer left debug logging on after a test.
    N About two million messages were stuck in the queue.
    S The incident was declared over at 16:40.
- documents:
    - |
      LAST WILL of Augustina Ferreira-Holt (extract)

      I appoint my niece, Camille Ferreira, as executor. If she is unwilling to act, I appoint my solicitor, Desmond Achike.

      I give my house at 6 Weir Lane to my son Rupert, provided that my sister Odete may live there rent-free for the rest of her life.

      I give my piano to my neighbour Wen Jiahui, who taught me to play, and £10,000 to the Saltmarsh Bird Trust.

      I give £25,000 to each of my three grandchildren, to be paid when they reach 25, or earlier for university fees if the executor agrees.

      I forgive the loan of £15,000 that I made to my daughter Beatrix. The remainder of my estate goes to Rupert and Beatrix equally.

      I leave nothing to my former husband. I wish to be cremated.
  claims: |
    S Augustina named her niece as executor, with her solicitor as a fallback.
    C Desmond Achike is the first choice as executor.
    N Camille Ferreira has declined to act as executor.
    S Rupert inherits the house, but his aunt Odete has the right to live in it for life.
    C The will leaves ownership of the house to Odete.
    C Odete must pay Rupert rent to stay at Weir Lane.
    S The piano goes to the person who taught Augustina to play it.
    C Augustina leaves her piano to her daughter.
    S The grandchildren are left £75,000 between them.
    C The bird charity receives £25,000.
    S A grandchild may get money before 25 for tuition, with the executor's consent.
    N All three grandchildren are Rupert's children.
    S Beatrix does not have to repay the £15,000 she borrowed.
    N Beatrix borrowed £15,000 to start a business.
    S Her son and daughter split the rest of the estate evenly.
    C Beatrix gets a smaller share of the remainder because of the loan.
    S Her ex-husband is not a beneficiary.
    C Augustina asked to be buried rather than cremated.
    S The will includes a gift to the Saltmarsh Bird Trust.
    N Augustina volunteered for the Saltmarsh Bird Trust.
- documents:
    - |
      Abstract. We introduce Tern, a compact speech recognition model for low-resource languages. Tern has 90 million parameters, one-eighth as many as the Albatross baseline, and runs in real time on a mid-range phone. Across 14 languages it lowers the average word error rate from 24.1% to 19.6%. It beats the baseline in 11 languages and trails it in the three tonal ones. Ablations show that most of the gain comes from synthetic training speech rather than from the new architecture. Performance drops sharply with background noise, and we did not evaluate children's speech. Training took six days on eight GPUs. We release the code and weights; the recordings cannot be shared because of consent restrictions. In future work we hope to add pitch features.
  claims: |
    S Tern is much smaller than the Albatross baseline yet more accurate on average.
    C Tern has eight times as many parameters as Albatross.
    S The model reduces average word error rate by 4.5 percentage points.
    C Tern's average word error rate is 24.1%.
    S Albatross remains better on tonal languages.
    C Tern outperforms the baseline in all 14 languages.
    S Synthetic data accounts for more of the improvement than the model design does.
    C The authors attribute most of the gain to their new architecture.
    S Tern struggles in noisy conditions.
    N Tern performs poorly on children's speech.
    S The paper does not test how well the model handles children's voices.
    S The weights are public, but the audio is withheld for consent reasons.
    C The authors release the code, weights and recordings.
    S A mid-range phone can run Tern in real time.
    N Tern uses less battery than Albatross on a phone.
    S Pitch features are mentioned as a possible future addition.
    N Adding pitch features closes the gap on tonal languages.
    S The model was trained in under a week.
    C Training took eight days on six GPUs.
    N The 14 languages are all spoken in Africa.
- documents:
    - |
      Care home inspection: Rowanbank House (unannounced, 6 and 7 February)
      38 residents. Manager: Temperance Okoye, in post since October.

      Overall: Requires improvement (last inspection: Inadequate)
      Safe: Requires improvement
      Caring: Good
      Well-led: Good

      We spoke to twelve residents and five relatives. Most praised the staff. One relative told us that laundry often goes missing.

      Medicines were now stored correctly, which was not so last time. However, only two carers were on duty at night, where the home's own assessment calls for four, and we saw call bells unanswered for up to 20 minutes. Falls have dropped from 19 to 8 a quarter.

      The manager has recruited two night carers, who start in March. We have lifted the ban on new admissions. We issued no fine.
  claims: |
    S Rowanbank House's overall rating has improved but still falls short of Good.
    C Rowanbank House was downgraded to Inadequate.
    S The home had no advance warning of the inspection.
    C Inspectors rated the home Good for safety.
    S Night staffing was half of what the home itself considered necessary.
    C Four carers were on duty each night.
    S Inspectors observed waits of as long as 20 minutes for call bells.
    C Most relatives complained about missing laundry.
    S An earlier problem with medicine storage has been put right.
    C Medicines were still being stored incorrectly.
    S Quarterly falls have more than halved.
    N Falls dropped because the home installed bed sensors.
    S Two new night staff have been hired but had not started at the time of the visit.
    N The previous manager was dismissed after the last inspection.
    S The home may take in new residents again.
    C The regulator fined the home for understaffing.
    S Inspectors talked with 17 residents and family members.
    C Inspectors interviewed all 38 residents.
    N Residents praised the food and the staff.
    S Temperance Okoye has run the home for only a few months.
- documents:
    - |
      {
        "listing": "2-bedroom apartment, 14 Rue des Tanneurs",
        "floor": 4,
        "elevator": false,
        "area_m2": 61,
        "rent_eur": 1180,
        "charges_eur": 90,
        "deposit_months": 2,
        "furnished": true,
        "included": ["water", "building heating"],
        "not_included": ["electricity", "internet"],
        "pets": {"cats": true, "dogs": false},
        "balcony": true,
        "parking": null,
        "energy_class": "D",
        "available_from": "2025-09-01",
        "minimum_stay_months": 9,
        "price_history": [{"date": "2025-06-02", "rent_eur": 1260}, {"date": "2025-07-10", "rent_eur": 1180}],
        "agent": {"name": "Maëlle Diop", "languages": ["French", "English"], "viewings": "Saturdays only"}
      }
  claims: |
    S The apartment is a fourth-floor walk-up with two bedrooms.
    C The building has an elevator to the fourth floor.
    S Rent and charges together come to €1,270.
    C The current rent is €1,260.
    S The asking rent was reduced by €80 in July.
    N The rent was lowered because the apartment attracted little interest.
    S Tenants pay separately for electricity and internet.
    C Heating and internet are both included.
    S A cat is allowed, but a dog is not.
    C No pets of any kind are permitted.
    S The flat comes with furniture and a balcony.
    N The balcony overlooks a quiet courtyard.
    S A six-month stay would be too short.
    C The deposit equals nine months' rent.
    S Maëlle Diop shows the property just one day a week.
    C Viewings can be arranged on any weekday.
    S The agent speaks English.
    N The apartment is close to a metro station.
    S Move-in is possible from the start of September 2025.
    N The apartment was recently renovated to energy class D.
- documents:
    - |
      Psychiatry follow-up (video)
      Patient: Lorcan Mbeki, 29. Clinician: Dr. Shoshana Iyer

      Six weeks on sertraline, 50 mg. Mood "maybe half better." PHQ-9 is 11, down from 19. Back at work three days a week. Still wakes at 4 am. Early nausea has gone. Denies suicidal thoughts. Drinks two beers on weekends, down from daily; no drugs. His partner, who joined for the last ten minutes, feels he is more improved than he thinks.

      He asked for sleeping pills. I explained why I'd rather avoid them, and he agreed to try a sleep program first. No history of mania.

      Plan: increase to 100 mg. He remains on the waiting list for therapy (about two months). If there is no further gain in six weeks, consider switching to mirtazapine. Letter for employer provided at his request.
  claims: |
    S Lorcan Mbeki's depression score has fallen by eight points.
    C His PHQ-9 score rose from 11 to 19.
    S He has resumed work part of the week.
    C He is back at work five days a week.
    S Early waking persists, while the nausea has cleared up.
    C He continues to suffer from nausea.
    S He says that he has no thoughts of suicide.
    C He still drinks every day.
    S His partner rates his progress more highly than he does.
    C His partner attended the whole appointment.
    S Dr. Iyer steered him toward a sleep program instead of the pills he requested.
    C Dr. Iyer suggested sleeping pills, but Mbeki preferred to avoid them.
    S His sertraline dose is being doubled.
    C He has been switched to mirtazapine.
    S He has not started therapy yet.
    N He is waiting for group therapy at a community clinic.
    S A change of drug will be considered if he does not improve further.
    N His depression began after a dispute with his employer.
    S The doctor wrote to his employer because he asked her to.
    N There is no history of mania in his family.
- documents:
    - |
      Bid evaluation: school meals contract, Ardley District

      Scoring: quality 60, price 40.

      | Bidder | Annual price | Quality | Price score | Total |
      |---|---|---|---|---|
      | Greenfork | $2.4m | 54 | 33 | 87 |
      | Mealwise (incumbent) | $2.0m | 41 | 40 | 81 |
      | Casa Nutrio | $2.2m | 47 | 36 | 83 |

      A fourth bid, from Platterhouse, arrived a day late and was not opened.

      Greenfork would cook on site and source 40% of ingredients locally. Mealwise would continue to reheat meals from a central kitchen. Pupils at the tasting liked Casa Nutrio best.

      Panel member Isaura Klein declared that she worked for Mealwise ten years ago; legal counsel saw no conflict, and she took part.

      The panel recommends Greenfork. The school board makes the final decision on 20 May.
  claims: |
    S The panel favors Greenfork even though it is the most expensive of the scored bids.
    C Greenfork was recommended because it offered the lowest price.
    S The current supplier finished last among the three scored bidders.
    C Mealwise came second overall.
    S Greenfork would cost $400,000 a year more than Mealwise.
    C Casa Nutrio earned the highest quality score.
    S Platterhouse missed the deadline, so its bid went unread.
    N Platterhouse submitted the cheapest bid.
    S Students preferred Casa Nutrio's food.
    C Pupils liked Greenfork best at the tasting.
    S Quality counted for more than price in the scoring.
    C Mealwise would cook meals on site rather than reheat them.
    S Isaura Klein stayed on the panel after disclosing a past job with a bidder.
    C Klein recused herself because she once worked for Mealwise.
    S The contract has not been awarded yet.
    N The school board approved Greenfork on 20 May.
    S Two-fifths of Greenfork's ingredients would be local.
    N Parents have complained about Mealwise's reheated meals.
    N The contract will run for five years.
    S Four companies sent in bids.
- documents:
    - |
      Orsolo P40 portable power station: quick guide

      Capacity: 512 Wh. Weight: 6.2 kg.
      Output: two AC sockets (600 W combined, 1,000 W surge), two USB-C (100 W each), one car socket.
      Recharge: wall 70 minutes; car about 6 hours; solar 3 to 4 hours with the 200 W panel (sold separately).

      Typical use: laptop, 8 charges; mini fridge, 9 hours. Kettles and hair dryers usually exceed 600 W and will trip the overload protection. To reset, unplug the appliance and press AC twice.

      The unit can discharge down to -10°C but will not charge below 0°C. It is not waterproof. Do not use it for life-support equipment. It is not permitted on passenger aircraft.

      For storage, keep it at about 60% and top it up every three months. The battery retains 80% capacity after 3,000 cycles.
  claims: |
    S The P40's two AC outlets share a 600-watt limit.
    C Each AC socket can supply 600 W at the same time.
    S Plugging into the wall is the quickest way to recharge.
    C Charging from a car is faster than solar charging.
    S The solar panel is not included.
    C The P40 comes with a 200 W solar panel in the box.
    S A hair dryer is likely to overload the unit.
    C The P40 can run a kettle for nine hours.
    S At minus five degrees it can power devices but cannot be recharged.
    C The unit can be charged at temperatures down to -10°C.
    S Owners cannot take it on a passenger flight.
    N The P40 can be monitored over Bluetooth.
    S The guide warns against relying on it for life support.
    C It should be stored fully charged.
    S After 3,000 cycles, the battery has lost about a fifth of its capacity.
    N The battery is covered by warranty for 3,000 cycles.
    S An overload is cleared by removing the appliance and double-pressing AC.
    N The unit beeps three times when the overload protection trips.
    S The power station weighs a bit over six kilograms.
    N It is the lightest power station in its class.
