- documents:
    - |
      Speaker 1: Good evening, this is the planning board. The application is from Tessaly Homes for forty-eight units on the old cannery site. Go ahead.
      Speaker 2: Thanks. Leopold Nair, for the applicant. We, uh, we originally proposed sixty units at five stories. After the neighborhood meeting we came down to four stories. Ten units will be affordable, which is two more than your ordinance requires.
      Speaker 3: Hi, I'm Odalys Finch, I live on Wharf Lane. It floods. It flooded twice last year, and nobody has shown me where this water's going to go.
      Speaker 2: There's a retention tank under the parking lot. Our engineer believes runoff will actually decrease.
      Speaker 1: Has the town engineer checked that?
      Speaker 4: Not yet, Madam Chair, we only got the drainage report Friday.
      Speaker 1: Then I'm not comfortable voting. We'll continue this to April 11. I will say I like the design.
  claims: |
    S Tessaly Homes scaled its project down from sixty units to forty-eight.
    C Tessaly Homes is now seeking approval for sixty units at five stories.
    S The height was reduced by one story following a meeting with neighbors.
    N The developer removed a story because construction costs had risen.
    S The ordinance requires eight affordable units, and the developer is offering ten.
    C The project falls two units short of the affordable housing requirement.
    S A Wharf Lane resident voiced concern about flooding.
    C Leopold Nair said that Wharf Lane flooded twice last year.
    N Odalys Finch complained about the extra traffic the project would bring.
    S The applicant's engineer expects the project to reduce runoff.
    C The town engineer confirmed that runoff will decrease.
    S The drainage report arrived on Friday and has not been reviewed by the town engineer.
    S The board put off its decision until April 11.
    C The board rejected the application over drainage concerns.
    S The chair praised the design despite declining to vote.
    C The chair criticized the building's design.
    S The plan includes an underground tank for stormwater.
    N The cannery closed more than a decade ago.
    N Finch's basement was damaged in last year's floods.
    C The retention tank would be placed on the roof.
- documents:
    - |
      From: Anouk Desrosiers (HR)
      To: Vikram Holloway
      Subject: Parental leave

      Hi Vikram, congratulations! You're entitled to 12 weeks at full pay, plus up to 8 unpaid. You can split the paid part into two blocks, provided both fall within the baby's first year. Health cover continues throughout, but pension contributions pause during unpaid leave. I need the form 30 days before you start.

      From: Vikram Holloway
      To: Anouk Desrosiers

      Thanks! The due date is 9 June. I'd like four weeks then, and the other eight from November, when my wife goes back to work. I won't take any unpaid. I haven't told my manager about November yet, as it clashes with our launch, so please keep that to yourself for now. Does my bonus get prorated?

      From: Anouk Desrosiers

      Understood. I don't think so, but let me check with payroll.
  claims: |
    S Vikram can take up to twenty weeks of leave, twelve of them paid.
    C Vikram is entitled to twenty weeks at full pay.
    S Paid leave may be divided in two as long as it is used before the child turns one.
    C The paid leave must be taken in a single block.
    S Pension contributions stop during unpaid leave, while health cover does not.
    C Health cover is paused during unpaid leave.
    S Vikram wants four weeks in June and eight starting in November.
    C Vikram plans eight weeks off at the birth and four in November.
    S He does not intend to use the unpaid allowance.
    S The second block is timed for his wife's return to work.
    C His manager has approved the November leave.
    S Vikram asked Anouk to keep his November plans confidential.
    N The launch will be postponed because of Vikram's leave.
    S Anouk doubts that the bonus will be prorated but will verify it.
    N Payroll confirmed that Vikram's bonus will not be prorated.
    N This is Vikram's first child.
    S HR requires the form thirty days ahead of the leave.
    C The form is due within 30 days after the birth.
    N Vikram's wife works at the same company.
    C Anouk asked Vikram whether his bonus is prorated.
- documents:
    - |
      PRESENTER: Coach, two-one down at half time, you win three-two. What did you say to them?
      COACH BALOGUN: Honestly, not much. The captain did the talking. I just moved Sorensen out to the left.
      PRESENTER: And she gets the equaliser.
      BALOGUN: She does, and then sets up young Achieng for the winner. Seventeen years old, first goal for the club.
      PRESENTER: Your keeper went off holding her shoulder.
      BALOGUN: Yeah, she'll have a scan tomorrow. I don't want to guess. She's doubtful for the cup on Saturday, put it that way.
      PRESENTER: Their manager says your first goal was offside.
      BALOGUN: He may be right, I haven't seen it back.
      PRESENTER: You're up to third, four points off the top. Title race?
      BALOGUN: No, no. Our target was top six and it still is.
      PRESENTER: And the national team job?
      BALOGUN: Nobody's called me.
  claims: |
    S Balogun's side came from behind to win 3-2.
    C Balogun's team led two-one at half time.
    S The coach gave the captain credit for the half-time talk.
    C Balogun said that a long half-time speech from the coach turned the game.
    S Sorensen scored one goal and created another after switching to the left.
    C Sorensen scored the winning goal.
    S A teenager scored the winner, her first goal for the club.
    S The goalkeeper may miss Saturday's cup match with a shoulder problem.
    C The goalkeeper has been definitely ruled out of Saturday's cup match.
    N A scan revealed that the keeper had dislocated her shoulder.
    S Balogun did not dispute the opposing manager's offside complaint.
    C Balogun insisted that the first goal was onside after watching the replay.
    N Replays showed that the first goal was offside.
    S The coach played down talk of a title challenge.
    C The win leaves the team four points clear at the top.
    S Balogun says there has been no approach about the national team job.
    N Balogun would turn down the national team job if it were offered.
    N Achieng came on as a substitute.
    S The team is now in third place.
    C The club has raised its target from top six to winning the title.
- documents:
    - |
      Q2 call, Veridane Software. Prepared remarks and Q&A, excerpt.

      Ottoline Park, CEO: Subscription revenue was $128 million, up 22%. Services fell 9% to $19 million, which is deliberate, as we're handing that work to partners. We ended with 3,400 customers. Asia grew fastest, though North America is still 70% of sales.
      Cyrus Delacroix, CFO: Net loss narrowed to $4 million from $15 million. Free cash flow was positive for the first time. Churn ticked up to 7% from 6, mostly small businesses. We expect to break even by Q4.
      Analyst, Moorgate Partners: Did the April price rise drive that churn?
      Delacroix: The timing lines up, but our exit surveys don't really show it, so I wouldn't draw that conclusion.
      Analyst: Any more layoffs? Acquisitions?
      Park: No further cuts are planned. We looked at two companies and walked away from both on price.
  claims: |
    S Subscription revenue rose 22% while services revenue declined.
    C Services revenue grew 9% to $19 million.
    S Park described the drop in services as intentional.
    C Park blamed the fall in services on the April price rise.
    S Veridane is still unprofitable, but its loss shrank by $11 million.
    C Veridane posted a net profit of $4 million.
    S The quarter was the company's first with positive free cash flow.
    C The net loss widened to $15 million.
    S North America remains the largest market, although Asia is growing faster.
    C Asia accounts for 70% of sales.
    S Customer losses edged up, chiefly among small businesses.
    C The CFO concluded that the April price rise caused the higher churn.
    S Management forecasts breaking even by the fourth quarter.
    S The company passed on two potential acquisitions because of their cost.
    C Veridane acquired two companies during the quarter.
    S The CEO said that no more job cuts are planned.
    N Earlier layoffs reduced the workforce by a tenth.
    N Prices were raised by 8% in April.
    N Growth in Asia was led by Japan and Singapore.
    N Delacroix expects churn to return to 6% next quarter.
- documents:
    - |
      Teacher (Mr. Oduya): Thanks for coming in. So, Matilda's reading is, honestly, about two years ahead.
      Father: She never stops.
      Mr. Oduya: Maths is where I'm a bit concerned. She's fine with times tables, it's fractions. She got eleven out of thirty on the last test.
      Mother: She told us it went well!
      Mr. Oduya: Ah. I also notice she squints. Has she had her eyes checked?
      Mother: Not since she was five.
      Mr. Oduya: Might be worth it. I've moved her to the front for now.
      Father: Should we get a tutor?
      Mr. Oduya: I wouldn't yet. There's a free club on Wednesdays at lunch, try that for a term.
      Mother: And the business with Zadie?
      Mr. Oduya: All blown over, they're inseparable again.
      Mother: Good. I'll ring the optician tomorrow.
  claims: |
    S Matilda is well ahead in reading but struggles with fractions.
    C Matilda has trouble with her times tables.
    S She scored less than half on her latest maths test.
    C Matilda is two years behind in reading.
    S Matilda had told her parents that the test went well.
    C Matilda admitted to her parents that the test had gone badly.
    S Mr. Oduya suggested an eye test after seeing her squint.
    N Matilda's poor maths score was caused by bad eyesight.
    S The teacher has already reseated her at the front of the class.
    N Matilda has been prescribed glasses.
    S The teacher recommended a free lunchtime club instead of a tutor for now.
    C Mr. Oduya advised the parents to hire a tutor right away.
    C The club meets after school on Wednesdays.
    S Matilda and Zadie are friends again.
    N Matilda and Zadie fell out over a birthday party.
    S Her mother will call the optician.
    C Her father promised to ring the optician.
    S Her eyes were last checked when she was five.
    N Mr. Oduya runs the Wednesday club himself.
    S It was the father who brought up tutoring.
- documents:
    - |
      #marketing-launch
      Zainab Castellanos 2:01 PM
      A/B results for the newsletter:
      Subject A ("Last chance"): 31% opens, 2.1% clicks, 90 unsubscribes
      Subject B ("New for spring"): 24% opens, 3.4% clicks, 25 unsubscribes
      Theo Brandvold 2:04 PM
      A wins, no? way more opens
      Zainab Castellanos 2:05 PM
      we're paid on clicks, not opens. I'd go B
      Theo Brandvold 2:06 PM
      fair, convinced
      Imogen Rao 2:15 PM
      B it is. Send to the rest of the list Thursday 9am. Theo, the hero image still has last year's price on it
      Theo Brandvold 2:16 PM
      ugh, fixing now
      Imogen Rao 2:18 PM
      And leave out Canada, the French version isn't back from translation
      Theo Brandvold 2:41 PM
      image updated ✅
  claims: |
    S Subject A got more opens, but subject B got more clicks.
    C Subject B had the higher open rate.
    S "Last chance" led to over three times as many unsubscribes as "New for spring".
    C "New for spring" had a click rate of 2.1%.
    S Theo first favoured A but changed his mind.
    C Theo kept arguing for subject A to the end.
    S Zainab recommended B because clicks are what the team is paid on.
    C Zainab recommended subject A for its open rate.
    S Imogen made the final call to use "New for spring".
    C The newsletter has already gone out to the full list.
    S The remaining subscribers outside Canada will get the email on Thursday morning.
    S Imogen spotted an outdated price in the main image, and Theo corrected it.
    C Theo noticed the old price and asked Imogen to fix it.
    S Canada is excluded because a translation is not ready.
    C Canada is being left out because of its high unsubscribe rate.
    N Canadian subscribers will get the newsletter the following week.
    N The test was sent to ten percent of the mailing list.
    N This year's price is higher than last year's.
    S The image was fixed within half an hour of being flagged.
    N Zainab wrote both subject lines.
- documents:
    - |
      Adviser: Corvane Insurance, claims, Folasade speaking.
      Caller: Hello, it's Ewan Drummond-Li. A pipe burst under my sink on Sunday. The kitchen floor's ruined and it's come through the ceiling of the flat below.
      Adviser: Is the water off?
      Caller: Yes, a plumber fixed it Monday. Two hundred and ten pounds.
      Adviser: So the policy covers the damage from the water, but not the pipe repair itself.
      Caller: You're joking. And my neighbour?
      Adviser: She should claim on her own insurance, and they may come to us. Your excess is three hundred and fifty.
      Caller: I thought it was a hundred.
      Adviser: That's the standard one. It's higher for water. Have you taken photos?
      Caller: Loads.
      Adviser: Upload those, and don't pull the floor up until our assessor's been. She can come on the twelfth. I can't say the claim's approved before that.
  claims: |
    S A burst pipe damaged Ewan's kitchen floor and the flat beneath his.
    C Water from the flat above came through Ewan's ceiling.
    S The leak was repaired the day after it happened.
    C Ewan is still waiting for a plumber.
    S The insurer will not reimburse the £210 plumbing bill.
    C The policy covers the pipe repair but not the water damage.
    S Ewan's excess for this claim is £250 more than he expected.
    C The excess for water damage is £100.
    S Folasade said the neighbour should go through her own insurer.
    C Folasade told Ewan to add the neighbour's ceiling to his own claim.
    S Ewan has photographed the damage.
    N Ewan uploaded the photos during the call.
    S He was told to leave the floor in place until it has been inspected.
    C The adviser approved the claim over the phone.
    S An assessor is available on the twelfth.
    N The pipe burst because it had frozen.
    N Ewan's premium will go up at renewal.
    N The neighbour has no insurance of her own.
    S The claim has not been approved yet.
    C The pipe burst on Monday.
- documents:
    - |
      Bea: tent situation: mine sleeps 3, there's 5 of us
      Olu: I have a 2 man but it leaks a bit
      Hamish: forecast says dry fri, storms sat
      Olu: ...I'll buy a tarp
      Sunniva: guys I'm so sorry, I have to bail. exam got moved to monday
      Bea: nooo. ok 4 then
      Sunniva: keep my share of the pitch, and you can still borrow my stove
      Hamish: legend. I'm driving, leaving at 2 sharp. looking at you Caspian
      Caspian: I was late ONCE
      Caspian: I'll do food. anyone veggie?
      Olu: me
      Bea: no nuts for me, actual allergy
      Hamish: petrol's about 60 total so 15 each
      Bea: if saturday's really bad we could just come home early
      Hamish: let's decide when we're there
  claims: |
    S Sunniva dropped out of the camping trip because her exam was rescheduled.
    C Sunniva pulled out because of the storm forecast.
    S Four people are now going.
    C Sunniva asked for her share of the pitch fee back.
    S The group can use Sunniva's stove even though she isn't coming.
    S Olu will get a tarp, as Olu's tent is not fully waterproof.
    C Bea's tent leaks.
    S Bad weather is expected on Saturday.
    C Storms are forecast for Friday.
    S Hamish is driving and Caspian is in charge of food.
    C Caspian will drive and wants to leave at 2.
    S Olu is vegetarian, and Bea is allergic to nuts.
    C Olu has a nut allergy.
    S Fuel works out at roughly 15 a person.
    C Each person owes Hamish 60 for petrol.
    S The friends have not decided whether to cut the trip short.
    C The group agreed to come home early on Saturday.
    N The campsite is beside a lake about two hours away.
    N Caspian once made the group miss a ferry by being late.
    N Olu and Hamish will share the smaller tent.
    N Sunniva is studying for a law exam.
