- documents:
    - |
      RESIDENTIAL LEASE (excerpt)
      Landlord: Marchetti Holdings LLC. Tenant: Siddharth Bose.

      3. Rent is $1,650 a month, due on the first. A late fee of $75 applies to rent received after the fifth.
      4. The security deposit of $2,000 shall be returned within 21 days of move-out, less the cost of damage beyond normal wear.
      5. Landlord pays for water and trash collection. Tenant pays for electricity, gas and internet.
      6. Up to two cats are permitted. Dogs require Landlord's prior written consent.
      7. Landlord may enter on 24 hours' notice, or without notice in an emergency.
      8. Tenant may end the lease early by giving 60 days' notice and paying one month's rent. This payment is waived if Tenant is called to military service.
      9. Subletting is prohibited.
  claims: |
    S Siddharth Bose rents from Marchetti Holdings for $1,650 a month.
    C The monthly rent is $2,000.
    S Rent that arrives on the fourth of the month incurs no late fee.
    C The $75 late fee applies as soon as rent is one day overdue.
    S The tenant is responsible for the gas and power bills.
    C Bose must pay for water and trash collection.
    S Bose cannot keep a dog unless the landlord agrees in writing.
    C Dogs are banned under all circumstances.
    N Cats are permitted for an extra monthly pet fee.
    S In an emergency, the landlord can come in without warning.
    C The landlord must always give 24 hours' notice before entering.
    S Leaving early normally costs $1,650 and requires 60 days' notice.
    N Bose has given 60 days' notice to end the lease.
    S The early termination payment does not apply to a tenant called up for military duty.
    S The landlord has three weeks after move-out to return the deposit.
    C The landlord may deduct the cost of normal wear from the deposit.
    N The deposit is held in an interest-bearing account and returned within 21 days.
    S The lease does not allow subletting.
    N The lease runs for twelve months.
    C Marchetti Holdings has 60 days after move-out to refund the deposit.
- documents:
    - |
      Evening screen use and sleep in adolescents: a cohort study

      Methods: We followed 2,140 students aged 13 to 16 from 19 schools for two years. Screen use was self-reported; sleep was measured with wrist monitors.

      Results: Students using screens for more than two hours after 8 pm slept 34 minutes less per night than those using them for under 30 minutes (95% CI 22 to 46). The association was stronger for gaming than for video streaming and did not differ between girls and boys. We found no significant association with school grades. Eleven percent of participants were lost to follow-up.

      Conclusions: Heavy evening screen use is associated with shorter sleep. Our observational design cannot establish causation, and poor sleepers may turn to screens. A randomized trial is needed.
  claims: |
    S The study tracked more than 2,000 teenagers over two years.
    C Researchers randomly assigned 2,140 students to high or low screen use.
    S Heavy evening screen users slept about half an hour less than light users.
    C Heavy screen users slept two hours less per night than light users.
    C The study established that evening screen use causes shorter sleep.
    S The authors caution that the relationship could run in the opposite direction.
    S Gaming was more strongly linked to short sleep than streaming was.
    C Video streaming showed a stronger association with lost sleep than gaming.
    S The link was the same for both sexes.
    C The association was stronger in girls than in boys.
    S Evening screen time was not significantly related to grades.
    C Heavy screen use was significantly associated with lower grades.
    S Participants reported their own screen time, while devices recorded their sleep.
    C Sleep duration was self-reported rather than measured.
    S Roughly one in nine participants was lost to follow-up.
    N Eleven percent of participants dropped out, mostly because they changed schools.
    S The researchers call for a randomized trial.
    N The authors have begun a randomized trial.
    N The 19 schools were all in urban areas.
    N The authors recommend that parents remove phones from bedrooms.
- documents:
    - |
      Project Larkspur weekly status (week 18), from Beatriz Calloway

      Overall: AMBER (last week: green)

      | Workstream | Owner | Status | Due |
      |---|---|---|---|
      | Data migration | Tendai Moyo | Complete | 28 Apr |
      | Payroll integration | Ilse Brandt | Blocked | 19 May |
      | Training | Rafael Ong | On track | 2 Jun |
      | Security review | Noor Hakimi | Not started | 9 Jun |

      Payroll is blocked because the bank has not issued test credentials. If we don't have them by 12 May, go-live will slip from 16 June to 30 June. I've asked our sponsor, Dag Eriksen, to call the bank.

      We've spent $312k of the $480k budget. Rafael has trained 60 of 150 staff. Correction: last week I said 9,000 records were migrated; the right figure is 90,000.
  claims: |
    S Project Larkspur's status worsened from green to amber.
    C Larkspur improved from amber to green this week.
    S Ilse Brandt's workstream is stalled waiting on test credentials from the bank.
    C The security review is blocked because the bank has not issued test credentials.
    S Launch will be two weeks late if the credentials do not arrive by 12 May.
    C Go-live has been moved to 30 June.
    S Beatriz Calloway asked Dag Eriksen to phone the bank.
    N Dag Eriksen has called the bank about the credentials.
    S Data migration is the only finished workstream.
    C Noor Hakimi has completed the security review.
    S About two-thirds of the budget has been used.
    C The project has $312,000 of its budget left.
    S Ninety employees have not been trained yet.
    N Rafael Ong has trained 60 staff through online workshops.
    S The team migrated 90,000 records.
    C A total of 9,000 records were migrated.
    S Calloway corrected a record count she had given the previous week.
    N Tendai Moyo finished the migration a week ahead of schedule.
    S Training: on schedule, due 2 June.
    N The project is expected to finish under budget.
- documents:
    - |
      County Health Department: Food Service Inspection
      Establishment: Lotus & Lime, 40 Harrow Street
      Inspector: P. Vasquez-Reid. Date: July 9. Type: routine
      Score: 78/100 (previous visit: 91). Result: conditional pass

      Critical violations
      1. Walk-in cooler at 47°F (limit 41°F). Manager Duc Pham voluntarily discarded 20 lb of shrimp. Repair required within 48 hours.
      2. Raw chicken stored above lettuce. Corrected on site.

      Non-critical violations
      3. Cracked floor tiles by the dishwasher. Repeat finding. Correct within 30 days.
      4. No paper towels at the bar hand sink. Corrected on site.

      No evidence of rodents or insects. All staff hold current food handler cards. Reinspection is set for July 16; the permit may be suspended if item 1 is unresolved.
  claims: |
    S Lotus & Lime's score dropped 13 points from its previous inspection.
    C The restaurant failed the inspection with a score of 78.
    S The cooler was six degrees warmer than allowed.
    C The walk-in cooler measured 41°F.
    S The manager chose to throw out 20 pounds of shrimp.
    C The manager refused to discard the shrimp.
    S Two of the four violations were fixed during the visit.
    C Both critical violations were corrected on site.
    S The damaged floor tiles had been cited before.
    C The cracked tiles must be repaired within 48 hours.
    S The inspector found no sign of pests.
    C Evidence of rodents was found near the dishwasher.
    S The restaurant could have its permit suspended if the cooler is not fixed.
    N The restaurant's permit was suspended on July 16.
    S A follow-up inspection is scheduled one week after the first.
    N The cooler was too warm because its compressor had failed.
    S Every employee has a valid food handler card.
    N The restaurant was fined for storing raw chicken above lettuce.
    S Uncooked chicken kept over lettuce counted as a critical violation.
    N Several diners fell ill after eating the shrimp.
- documents:
    - |
      Verdano RX robot mowers: specifications

      | | RX300 | RX600 | RX900 |
      |---|---|---|---|
      | Max lawn area | 300 m² | 600 m² | 1,200 m² |
      | Run time | 50 min | 80 min | 110 min |
      | Charge time | 90 min | 60 min | 75 min |
      | Max slope | 25% | 35% | 45% |
      | Noise | 55 dB | 58 dB | 62 dB |
      | Boundary wire | Required | Required | Not needed |
      | Price | €449 | €699 | €1,299 |
    - |
      Care: Clean the underside with a brush. Never use a pressure washer. Replace the blades every two months. Before winter, charge the battery fully and store the mower indoors. The mower is covered for three years and the battery for one; blades are not covered.
  claims: |
    S The RX900 handles lawns twice as large as the RX600 does.
    C The RX900 covers a maximum of 900 square meters.
    S The cheapest model is also the quietest.
    C The RX900 is the quietest of the three mowers.
    S The RX600 recharges fastest, in one hour.
    C The RX600 runs for 60 minutes and charges in 80.
    S Only the RX900 works without a boundary wire.
    N The RX900 needs no boundary wire because it navigates by GPS.
    S The RX300 takes longer to charge than it runs.
    C The RX300 can climb slopes of up to 35%.
    S Owners should brush the underside and avoid pressure washing.
    C The manual recommends a pressure washer for the underside.
    S The battery has a shorter warranty than the mower itself.
    C The three-year warranty includes the battery and blades.
    S Blades need changing about six times over a year of use.
    N Replacement blades are sold in packs of nine.
    S The RX600 costs €250 more than the RX300.
    C The battery should be drained before winter storage.
    S For winter, the mower should be kept inside with a full battery.
    N All three models can be controlled from a phone app.
- documents:
    - |
      Annual staff survey, Pellam & Ruiz Architects

      We invited 420 employees and 273 responded.

      Percent agreeing (last year in brackets):
      - I am proud to work here: 84 (83)
      - My manager supports me: 76 (68)
      - My workload is manageable: 49 (61)
      - I am paid fairly: 41 (40)

      Workload scores were lowest in the Lisbon office (35%) and highest in Toronto (63%). Asked for one change, 46% chose more flexible hours, 30% higher pay and 24% better software. One in five said they might look for another job within a year.

      Managing partner Ximena Ruiz said the firm will pilot half-day Fridays in Lisbon from September. She said a pay review is under consideration but nothing has been decided.
  claims: |
    S About two-thirds of invited employees took the survey.
    C A total of 420 employees completed the survey.
    S Fewer than half of respondents find their workload manageable.
    C The share who find their workload manageable rose from 49% to 61%.
    S Workload was the only one of the four items whose score fell.
    S Perceived manager support gained eight points.
    N Manager support scores rose thanks to a new leadership course.
    S Fair pay drew the least agreement of the four statements.
    C Higher pay was the most requested change.
    S More respondents preferred flexible hours than a raise.
    C Toronto staff were the least satisfied with their workload.
    S A fifth of respondents may job-hunt in the coming year.
    N One in five employees left the firm within a year.
    S Shorter Fridays will be tried in the office with the worst workload score.
    C Half-day Fridays are already in place across the firm.
    S Ximena Ruiz said that no decision has been made on reviewing pay.
    C Ruiz announced that a pay review has been approved.
    S Pride in the firm remained high and barely changed.
    N Junior staff were most likely to ask for better software.
    N The survey was anonymous and drew 273 responses.
- documents:
    - |
      Oyelaran v. Brightwater Logistics Ltd: summary of judgment

      The claimant, Temi Oyelaran, a forklift driver for six years, was dismissed in January. She alleged that she was dismissed for reporting faulty brakes, and that she was owed overtime. Brightwater denied retaliation and said her post was redundant after it lost a contract.

      Judge Henrike Maas found that the redundancy was genuine and that the manager who made the decision did not know of the brake report. The retaliation claim is dismissed. However, the company did not consult the claimant, which made the dismissal procedurally unfair. Brightwater conceded the overtime claim on the first day of the hearing.

      The claimant sought £38,000. She is awarded £6,500 for unfair dismissal and £1,200 in overtime. Reinstatement was not requested. Each side bears its own costs. Either may appeal within 42 days.
  claims: |
    S Temi Oyelaran claimed she lost her job for raising a safety concern.
    C The judge found that Oyelaran was fired for reporting faulty brakes.
    S Judge Maas accepted the employer's explanation that the job was redundant.
    C The court held that the redundancy was a pretext.
    S The dismissal was ruled unfair because Oyelaran had not been consulted.
    C All of Oyelaran's claims were dismissed.
    S Brightwater gave way on the overtime claim when the hearing opened.
    C Brightwater contested the overtime claim until the end of the hearing.
    S Oyelaran won £7,700 in total, far less than she asked for.
    C Oyelaran was awarded £38,000.
    S The manager behind the dismissal was found to be unaware of the brake report.
    N Brightwater repaired the brakes after Oyelaran reported them.
    S She did not ask to get her job back.
    C The judge refused her request for reinstatement.
    S Neither party has to pay the other's costs.
    N Brightwater plans to appeal within 42 days.
    S The parties have six weeks to appeal.
    N Brightwater lost a supermarket contract before making her redundant.
    S The claimant had driven forklifts for six years.
    N Oyelaran represented herself at the hearing.
- documents:
    - |
      DISCHARGE SUMMARY
      Patient: Goran Petrovic, 71. Admitted 3 March, discharged 8 March.
      Attending: Dr. Amara Diallo

      Admitted with fever and breathlessness. Heart failure was suspected at first, but the echocardiogram was normal. Chest CT showed right lower lobe pneumonia and no clot. Blood cultures were negative. He received IV ceftriaxone for three days and then oral amoxicillin. Oxygen was stopped on 6 March.

      CT also showed a 6 mm nodule in the left lung, of uncertain significance.

      Medications: amoxicillin through 10 March. Metformin unchanged. Ibuprofen stopped owing to mildly reduced kidney function.

      He was offered a rehabilitation bed but preferred to go home, where he lives with his daughter. GP to repeat kidney tests in one week. Repeat CT in six months.
  claims: |
    S Goran Petrovic spent five nights in hospital with pneumonia.
    C Mr. Petrovic was diagnosed with heart failure after an abnormal echocardiogram.
    S Doctors initially suspected heart failure, but his heart scan was normal.
    S The CT scan did not reveal a blood clot.
    C The CT showed pneumonia in the left lung and a nodule in the right.
    S He moved from intravenous to oral antibiotics.
    C He was given amoxicillin first and then switched to IV ceftriaxone.
    S A small lung nodule of unclear importance was found.
    N The 6 mm lung nodule is benign.
    S He was taken off ibuprofen because of his kidney function.
    C Metformin was stopped owing to reduced kidney function.
    S He came off oxygen two days before discharge.
    C He was discharged to a rehabilitation facility.
    S The patient chose to return to the home he shares with his daughter.
    N His daughter, a nurse, will care for him at home.
    S His antibiotic course continues for two days after discharge.
    C Blood cultures confirmed a bacterial infection.
    S Follow-up: kidney tests in a week and another CT in half a year.
    N Repeat kidney tests by his GP were normal.
    N He had been taking ibuprofen for knee arthritis.
