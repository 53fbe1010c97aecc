- documents:
    - |
      Pennywhistle for iOS and Android: what's new

      Version 8.3
      You can finally split one purchase across several budget categories. Shared wallets now allow six people, up from two (Plus subscribers only). We fixed an Android bug that showed some refunds as expenses; your actual bank balances were never affected.

      Version 8.2
      Receipt scanning arrives on iOS, with Android to follow later this year. We removed the weekly email digest.

      Version 8.2.1
      You told us you missed the weekly digest, so it's back. It is off by default; turn it on in Settings.

      Heads up: from 1 June, Plus goes from $4 to $5 a month for new subscribers. If you already subscribe, you keep your price. Version 9 will need iOS 17 or later.
  claims: |
    S Since version 8.3, a single purchase can be divided among multiple categories.
    C Purchase splitting was introduced in version 8.2.
    S The size limit for shared wallets has tripled for Plus members.
    C Free users can now share a wallet with six people.
    S An Android bug mislabeled certain refunds without changing real balances.
    C A bug on Android deducted refunds from users' actual bank balances.
    S Android users are still waiting for receipt scanning.
    C Receipt scanning launched on both platforms in 8.2.
    S The weekly digest was dropped and then restored after user feedback.
    C The weekly digest is no longer available.
    N The digest was removed because few people opened it.
    S Users have to opt in to get the digest.
    S Existing subscribers are exempt from the June price increase.
    C All Plus subscribers will pay $5 a month from 1 June.
    S New Plus customers will pay a dollar more each month.
    N The price increase will fund the development of version 9.
    S Version 9 will not run on iOS 16.
    N Version 9 will be released on 1 June.
    N Receipt scanning supports several currencies.
    C Version 8.3 is the first to bring receipt scanning to iOS.
- documents:
    - |
      Marine accident report: grounding of the ferry Solveig Star

      At 05:48 on 17 January the ferry grounded on Kettle Reef in fog, at 11 knots, with 94 passengers and 12 crew. Three passengers had minor injuries. The hull was dented but not breached, and no fuel escaped. A tug refloated her that evening.

      The second officer, alone on the bridge, missed a course change. He told investigators he had fallen asleep. He had slept four hours in the previous 24. Alcohol tests were negative. The bridge watch alarm was in working order but had been switched off. Company rules required a lookout in fog; the master had sent the lookout to help on the car deck.

      Early press reports of steering failure were incorrect.

      We recommend that the operator, Nordkyst Lines, review its rosters. It has already fitted alarms that cannot be disabled.
  claims: |
    S The Solveig Star ran aground in fog with 106 people on board.
    C The ferry struck the reef in clear weather.
    S Three passengers were slightly hurt.
    C Three crew members were seriously injured.
    S The grounding caused no fuel spill.
    C The reef breached the ferry's hull.
    S The second officer admitted to dozing off.
    C The master told investigators that he had fallen asleep alone on the bridge.
    S Testing found no alcohol.
    C A steering failure caused the grounding.
    S The watch alarm was turned off rather than broken.
    N The second officer had switched off the watch alarm because it annoyed him.
    S Contrary to company rules, there was no lookout on the bridge.
    C The second officer had only been awake for four hours in the previous 24.
    S The vessel was pulled free on the same day.
    N The second officer was dismissed after the accident.
    S Nordkyst Lines has installed alarms that crews cannot turn off.
    N Nordkyst Lines has revised its rosters as recommended.
    S The master had reassigned the lookout to the car deck.
    N Passengers were taken off by lifeboat before the tug arrived.
- documents:
    - |
      Clearbrook Mutual travel insurance: policy summary

      Cancellation: up to $5,000 if you or a close relative falls ill, or you are laid off. Changing your mind isn't covered.
      Medical abroad: up to $250,000, with a $100 deductible. Pre-existing conditions are excluded unless declared and accepted by us.
      Baggage: up to $1,500, and at most $400 for any one item. Theft must be reported to the police within 24 hours. We don't cover items left unattended.
      Delay: $50 for each full 12 hours, to a maximum of $200.
      Sports: snorkeling and hiking are included. Skiing requires the Winter add-on. Skydiving is never covered.

      You may cancel this policy for a full refund within 14 days of purchase, provided that you haven't traveled or made a claim.
  claims: |
    S Losing one's job to a layoff is a covered reason for cancelling a trip.
    C The policy pays up to $5,000 for cancellation for any reason.
    S Policyholders pay the first $100 of overseas medical costs.
    C Medical cover abroad is limited to $5,000.
    S An existing condition can be covered if the insurer is told and agrees.
    C Pre-existing conditions can never be covered.
    S A stolen $900 camera would be reimbursed at no more than $400.
    C A single item of baggage is covered for up to $1,500.
    S Thefts have to be reported to police within a day.
    N Baggage claims are normally settled within 14 days.
    S An eight-hour delay does not qualify for any payment.
    C The insurer pays $50 for every hour of delay.
    S Skiers need to add extra cover.
    C Skydiving is covered with the Winter add-on.
    N The Winter add-on also covers rented ski equipment.
    S Hiking is part of the standard policy.
    C Customers can get a full refund within 14 days even after making a claim.
    S Belongings left unattended are excluded.
    N Children are insured free when traveling with a parent.
    S Delay payments top out at $200.
- documents:
    - |
      Cover crops and maize yield on smallholder farms

      Wanjiru Kamau, Étienne Roche and Paloma Ibarra

      Over four seasons we compared three treatments on 72 farms: bare fallow, a legume cover and a grass cover. Legume plots yielded 18% more maize than fallow, whereas grass plots yielded 4% less. Both covers roughly halved soil erosion. The legume benefit appeared only from the second season and vanished in the one drought season, possibly because the cover competed for water; we did not measure soil moisture. Contrary to our hypothesis, soil carbon did not change under either cover. Legumes required 11 additional days of labor per hectare. At the end of the trial, 45 farmers said they intended to keep using legumes. We did not follow up to see whether they did.
  claims: |
    S Legume cover raised maize yields by nearly a fifth compared with bare fallow.
    C Both cover crops increased maize yields.
    S Grass cover slightly lowered yields but reduced erosion.
    C Only the legume cover reduced erosion.
    S Legumes gave no yield advantage in the first season.
    C The legume benefit was greatest during the drought.
    S The authors speculate that competition for water explains the drought result.
    C Soil moisture measurements showed that the cover competed with maize for water.
    S The researchers had expected soil carbon to change, but it did not.
    C As hypothesized, soil carbon rose under the legume cover.
    S Growing legumes took more work.
    C Legumes saved 11 days of labor per hectare.
    S A majority of the farmers said they planned to continue with legumes.
    N Forty-five farmers kept using legumes after the trial ended.
    S The trial covered 72 farms and four seasons.
    N The trial took place on 72 farms in western Kenya.
    S Erosion fell by about 50% under either cover.
    N The extra yield more than paid for the additional labor.
    S The team did not check on farmers' practices afterward.
    N Farmers who gave up legumes cited the cost of seed.
- documents:
    - |
      Platform team retro, sprint 42
      Notes by Odalys

      Committed 34 points, delivered 26.

      Went well
      - Fenwick got the build down from 18 min to 7 by caching dependencies.
      - Zero pages overnight.

      Didn't go well
      - Search rewrite rolled over again (third sprint). Ayesha said requirements keep changing; Bartosz (product) disagreed and thinks it was underestimated.
      - Staging was down most of Tuesday. Cause still unknown.

      Ideas
      - Ayesha suggested dropping daily standup. Compromise: Mon/Wed/Fri for one sprint, then review.
      - Fenwick wants to move to a monorepo. Parked.

      To do
      [ ] Bartosz: freeze search requirements by Friday
      [ ] Odalys: look into the staging outage
      [x] Fenwick: document the cache setup
  claims: |
    S The team fell eight points short of its sprint commitment.
    C The team delivered 34 points in sprint 42.
    S Fenwick's dependency caching cut build time by more than half.
    C Builds now take 18 minutes, up from 7.
    S Nobody was paged at night during the sprint.
    S Ayesha and Bartosz disagree about why the search rewrite is late.
    C Bartosz agreed that shifting requirements had delayed the search rewrite.
    C Ayesha argued that the problem was underestimation rather than changing requirements.
    S The team does not know why staging went down on Tuesday.
    N The new build cache caused the staging outage.
    S Standups will be held three days a week on a trial basis.
    C The team decided to abolish standups altogether.
    S Fenwick's monorepo idea was set aside.
    C The team agreed to move to a monorepo.
    S The note-taker will investigate the staging outage.
    N Ayesha suggested dropping standup because it clashes with her school run.
    S Of the three action items, just the cache documentation is done.
    C Bartosz has already frozen the search requirements.
    N The search rewrite will ship in sprint 43.
    S Bartosz has until Friday to lock down the search requirements.
- documents:
    - |
      Traffic collision report, Route 9 at Millpond Road
      Tuesday 7:25 a.m., wet pavement. Deputy R. Nakagawa

      Unit 1: gray pickup, driver Lamar Estévez, 52, northbound.
      Unit 2: blue hatchback, driver Chiara Dunne, 23, turning left from Millpond. Passenger: Abel Dunne, 19.

      Unit 1 struck the rear door of Unit 2. Each driver claimed to have had a green light. A bus driver, Hortense Baptiste, said she thought the pickup was going fast but could not see the signal. There is no camera at the junction. Unable to determine who had right of way.

      Abel Dunne was taken to Mercy Hospital with neck pain. Neither driver was hurt or showed signs of impairment. Unit 2 was towed; Unit 1 was driven away. Estévez was cited for expired registration.
  claims: |
    S A pickup hit a hatchback that was making a left turn.
    C The hatchback struck the rear door of the pickup.
    S Both drivers said the light was in their favor.
    N Lamar Estévez ran a red light.
    S The deputy could not establish which driver had priority.
    C Deputy Nakagawa concluded that Chiara Dunne failed to yield.
    S A witness had the impression that the pickup was moving quickly.
    C Hortense Baptiste saw that the pickup had a green light.
    S The hatchback's passenger went to the hospital with a sore neck.
    C Chiara Dunne was hospitalized with neck pain.
    N Abel Dunne was diagnosed with whiplash.
    S Estévez was ticketed because his registration had lapsed.
    C Estévez was cited for driving while impaired.
    S The road was wet at the time of the morning crash.
    N The wet pavement caused the pickup to skid.
    S Only the hatchback needed a tow.
    C Both vehicles were towed from the scene.
    S The intersection has no camera.
    N Chiara Dunne was driving her brother to work.
    S Neither driver appeared to be under the influence.
- documents:
    - |
      Open Hearth Food Bank: report to donors

      Dear friends,

      This year we served 14,200 households, against 11,000 last year. We had hoped to open two new pantries. Southgate opened in March, but the Linden lease fell through and we are still looking for a site.

      | Income | $ | Spending | $ |
      |---|---|---|---|
      | Individuals | 610,000 | Food | 720,000 |
      | Grants | 340,000 | Staff | 290,000 |
      | Businesses | 90,000 | Premises and vans | 110,000 |
      | Total | 1,040,000 | Total | 1,120,000 |

      We covered the gap from reserves. Quennell Motors lent us a refrigerated van, and the Abiodun Foundation has pledged $100,000 for next year if we can match it.

      After nine years, I will step down in June. My deputy, Carmen Ystad, will succeed me.

      Gratefully,
      Ravi Thornquist, Director
  claims: |
    S Open Hearth helped 3,200 more households than the year before.
    C The number of households served fell to 11,000.
    S The food bank opened one of the two pantries it had planned.
    C New pantries opened in Southgate and Linden.
    N The Linden lease fell through because the landlord raised the rent.
    S The charity ran an $80,000 deficit and drew on its reserves.
    C Income exceeded spending by $80,000.
    S Individual donors supplied more than half of the income.
    C Grants were the largest source of income.
    S Food was by far the biggest expense.
    C Staff costs came to $340,000.
    S Quennell Motors provided a refrigerated van on loan.
    C The Abiodun Foundation's pledge comes with no conditions.
    S A $100,000 pledge depends on the food bank raising matching funds.
    N The food bank has already raised half of the match.
    S Ravi Thornquist is leaving the director's post in June.
    C Carmen Ystad is stepping down after nine years as director.
    S The next director is being promoted from within.
    N Thornquist is stepping down to spend more time with his family.
    N Demand rose because of local factory closures.
- documents:
    - |
      Physiotherapy progress note, visit 8 of 12
      Client: Marisol Teague, 34, amateur runner. Ten weeks after left ACL reconstruction.
      Therapist: Idris Falk

      | Measure | Visit 1 | Today | Goal |
      |---|---|---|---|
      | Knee flexion | 85° | 128° | 135° |
      | Extension deficit | 8° | 0° | 0° |
      | Pain (0-10) | 6 | 2 | 0 |
      | Quad strength vs right | 40% | 68% | 90% |

      Off crutches since week 4. Some swelling after stairs; no locking or giving way. She admits doing her home exercises about three days a week instead of daily. Asked if she could run a 10K in May. I advised against it. Jogging may begin once quad strength reaches 80%. Cleared today for the stationary bike. Will ask her insurer for six more visits.
  claims: |
    S Marisol Teague is recovering from ligament surgery on her left knee.
    C Teague had surgery on her right knee eight weeks ago.
    S Extension is the only measure that has reached its goal.
    C Her knee flexion has reached 135 degrees.
    S Her pain has dropped by four points since the first session.
    C She rates her current pain at 6 out of 10.
    S She walks without crutches, although stairs cause some swelling.
    C She reports that the knee sometimes gives way on stairs.
    S She has been exercising at home less often than prescribed.
    N She skips home exercises because of her work schedule.
    S Idris Falk discouraged her from running a 10K in May.
    C Falk cleared her to start jogging.
    S Her quadriceps are not yet strong enough for jogging.
    C Jogging can begin only when quad strength reaches 90%.
    S She is now allowed to use an exercise bike.
    N She tore her ACL while running.
    S The therapist intends to request additional sessions from the insurer.
    N Her insurer has approved six more visits.
    S Four of her twelve visits remain.
    N Teague has withdrawn from the May race.
