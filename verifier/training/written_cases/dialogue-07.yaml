- documents:
    - |
      CHAIR OKONKWO-HALE: Next is the superintendent's proposal to start high school at 8:30 instead of 7:20.
      SUPERINTENDENT VARGA: So we piloted this at Westfield for a year. Tardiness dropped by a quarter. Grades, uh, I'll be honest, no real change. To do it everywhere with the same buses, the elementary schools would have to go earlier, to 7:40.
      PARENT (Ms. Thibodeaux): So my six-year-old waits in the dark. No, thank you.
      COACH RUIZ: And we'd be practicing after sunset. Only one field has lights.
      STUDENT REP (Anjali): We polled students and seventy percent want it. The ones against mostly have after-school jobs.
      MEMBER STROUD: What would extra buses cost, so we leave elementary alone?
      VARGA: I don't have that tonight.
      STROUD: Then I move to table until you do.
      CHAIR: All in favor? That's unanimous. Westfield keeps its late start in the meantime.
  claims: |
    S The board unanimously postponed a decision on later high school start times until it has a cost estimate for additional buses.
    C The board unanimously approved a later start for high schools after hearing the cost of additional buses.
    S The Westfield pilot reduced lateness but had little effect on grades.
    C Both punctuality and grades improved markedly during the Westfield pilot.
    S Without more buses, younger children would have to start school earlier.
    C Under the proposal, elementary schools would begin at 8:30.
    S A parent and a coach both raised objections related to darkness.
    C Coach Ruiz said that none of the fields have lights.
    S Most students polled support the change.
    C Students with after-school jobs were described as the plan's strongest supporters.
    S Varga could not say what extra buses would cost.
    C The motion to table came from the superintendent.
    S The pilot school will not go back to its earlier schedule for now.
    N Teachers at Westfield reported that students were more alert in first period.
    N Stroud is opposed to later start times in principle.
    S The proposal would delay the high school day by 70 minutes.
    N The district plans to install lights on a second field.
    N The board will take up the issue again in February.
    S Anjali presented the students' views.
    C Ms. Thibodeaux spoke in favor of the proposal.
- documents:
    - |
      From: Wilhelmina Sarpong, Procurement
      To: Jun Takahara, Brightwell Castings
      Subject: Batch 0419 rejected

      Jun, 140 of the 2,000 brackets in this batch have holes drilled 2 mm off centre. Our line stood idle for half a day. This is the second bad batch this year. I want replacements by Friday and a credit for the downtime, which we put at €6,000.

      From: Jun Takahara

      Wilhelmina, I'm sorry. A fixture worked loose on the night shift. 140 replacements leave by air tomorrow, at our expense, and should reach you Thursday. Our contract excludes downtime, so I can't credit that, but I can take 5% off your next order. I'd point out that the January problem turned out to be your drawing.

      From: Wilhelmina Sarpong

      You're right about January, I withdraw that. I'll take the 5% to my director.
  claims: |
    S Seven percent of the brackets in batch 0419 were defective.
    C All 2,000 brackets in the batch had misaligned holes.
    S The defect halted the customer's production for half a day.
    C Brightwell's own production line stood idle for two days.
    S Jun traced the fault to a loose fixture and apologized.
    C Jun blamed the off-centre holes in batch 0419 on the customer's drawing.
    S Brightwell is paying to fly out replacements, which should arrive a day before the deadline.
    C The replacements have already been delivered.
    S Citing the contract, Jun refused to compensate for downtime and offered a discount instead.
    C Brightwell agreed to a €6,000 credit.
    S Wilhelmina retracted her remark about an earlier bad batch.
    C Brightwell was at fault for two bad batches this year.
    S Wilhelmina will refer the discount offer to her director.
    N Her director accepted the 5% discount.
    N Wilhelmina threatened to move to another supplier.
    N The night shift operator has been retrained.
    S The discount would apply to a future order.
    C Jun offered 5% off the rejected batch rather than the next order.
    S The January issue originated with the customer.
    N The brackets are used in washing machines.
- documents:
    - |
      Physio: How's the knee been since last time?
      Rosamund: Better on the flat. Stairs are still bad, going down more than up. It was a seven, now it's maybe a four.
      Physio: And the exercises?
      Rosamund: Um. The bridges, yes. The squats, I've, I've been skipping.
      Physio: Because they hurt?
      Rosamund: Because they're boring.
      Physio: Ha. Any locking, giving way?
      Rosamund: No.
      Physio: Swelling's gone, and you're bending to 125, it was 105. I don't think you need a scan.
      Rosamund: My neighbour had an injection and swears by it.
      Physio: Different problem, she's probably got arthritis. Yours is the kneecap tracking.
      Rosamund: Can I do the half marathon in May?
      Physio: I'd say no to May. A 10K in July, possibly. Cycling's fine now. Swap the squats for step-downs, and I'll see you in a fortnight.
  claims: |
    S Rosamund's knee pain has eased from seven to about four.
    C Rosamund now rates her pain as a seven.
    S Descending stairs troubles her more than climbing them.
    C She finds going up stairs worse than going down.
    S She admitted skipping the squats out of boredom.
    C She stopped doing the squats because they hurt.
    S Her range of motion has increased by 20 degrees, and the swelling has resolved.
    C The knee is still swollen and sometimes gives way.
    S The physiotherapist sees no need for imaging.
    C The physio attributes Rosamund's pain to arthritis.
    S An injection helped Rosamund's neighbour, or so the neighbour says.
    N Rosamund had an injection in the knee last year.
    S She was advised against the May half marathon, though a shorter race in July may be feasible.
    C The physio cleared her to run a half marathon in July and told her to avoid cycling.
    S Step-downs will replace squats in her programme.
    N She injured the knee while training on hills.
    N Rosamund has already paid her entry fee for the half marathon.
    S Her next appointment is in two weeks.
    N The physio recommended taping the kneecap when she cycles.
    C She has been skipping the bridges.
- documents:
    - |
      Book club 📚
      Ottilie: so did anyone finish The Salt Orchard
      Baptiste: yes and I want those 500 pages of my life back
      Mahsa: I cried twice, what is wrong with you
      Ottilie: I'm on ch 9, no spoilers
      Declan: listened to the audiobook, counts
      Ottilie: I can't host thursday after all, kitchen's being ripped out
      Declan: mine's free but I have the cat, Mahsa
      Mahsa: I'd sneeze all night. come to me instead, 7:30
      Baptiste: I'll be 30 min late, bringing the lemon tart
      Mahsa: whose turn to pick next?
      Declan: Baptiste's
      Baptiste: something under 200 pages. with a murder. will tell you thursday
      Ottilie: can I bring my colleague Yevgenia?
      Mahsa: course
  claims: |
    S Baptiste disliked the novel, whereas Mahsa was moved by it.
    C Baptiste cried twice while reading The Salt Orchard.
    S Ottilie has not finished the book.
    C Everyone in the group has finished the book.
    S Declan listened to the book rather than reading it.
    N Declan thought the audiobook's narrator was excellent.
    S Ottilie can no longer host because of work on her kitchen.
    C Ottilie can't host because she has a cat.
    S The meeting will be at Mahsa's, since Declan's cat would make her sneeze.
    C The club will meet at Declan's on Thursday.
    S Baptiste expects to arrive at about eight with a dessert.
    C Mahsa will be half an hour late.
    S Baptiste gets to choose the next book and wants a short one.
    C Baptiste announced the title of the next book in the chat.
    S Mahsa is happy for Ottilie to bring a coworker.
    C Yevgenia is Declan's colleague, whom he asked to bring.
    N The Salt Orchard was Mahsa's pick.
    N Yevgenia has already read the novel.
    N The club meets on the last Thursday of every month.
    S The friends are arranging their next book club meeting.
- documents:
    - |
      Press briefing, county emergency operations
      Chief Amankwah: As of six this morning the Cold Spring fire is at 8,200 acres and 35% contained, up from 10 yesterday. We've lost eleven structures, three of them homes. Two firefighters were treated for heat exhaustion and released.
      Reporter: We're hearing it was started by a power line.
      Amankwah: I've heard that too. The cause is under investigation, and I'm not going to speculate.
      Reporter: When can people go home?
      Sheriff Novotny: Pine Hollow residents can return at noon, with ID. Eagle Ridge stays under a mandatory order. The man reported missing yesterday was found safe at his daughter's.
      Reporter: Any looting?
      Novotny: One report. It turned out to be the homeowner.
      Amankwah: Winds pick up tonight. If gusts go over forty, we'll have to ground the helicopters.
  claims: |
    S Containment of the Cold Spring fire rose from 10% to 35% in a day.
    C The fire is only 10% contained as of this morning.
    S Three houses are among the eleven structures destroyed.
    C Eleven homes have been lost.
    S Two firefighters suffered heat exhaustion but are no longer being treated.
    C Two firefighters remain hospitalized with burns.
    S The chief would not confirm talk that a power line sparked the blaze.
    N The fire was started by a power line.
    C Amankwah ruled out a power line as the cause.
    S Pine Hollow evacuees may go back at midday, but those from Eagle Ridge may not.
    C The evacuation order for Eagle Ridge is being lifted at noon.
    S A missing man has been located unharmed.
    C The sheriff confirmed one case of looting.
    S The sole looting report was a false alarm.
    S Strong gusts could force helicopters to stop flying.
    C Helicopters have been grounded by high winds.
    N Officials expect full containment within a week.
    N The three destroyed homes were all in Eagle Ridge.
    S Returning residents need to show identification.
    N A shelter has been opened at the county fairgrounds.
- documents:
    - |
      Investor (Halvard Mensah): Give me the numbers.
      Founder (Xiomara Beck): We rent refurbished strollers by the month. Nineteen hundred subscribers, in two cities. Revenue last year was 610,000.
      Mensah: Profit?
      Beck: Not yet. Portland's profitable by itself, Seattle isn't. We burn about thirty a month and have 240 in the bank.
      Mensah: Your deck says you've partnered with Nestling stores.
      Beck: That's, um, a bit generous. It's a letter of intent.
      Mensah: Then change the slide. Who's technical?
      Beck: My cofounder was, but he left in the spring. Amicably. He kept eight percent.
      Mensah: And you want?
      Beck: One and a half million, to open three more cities.
      Mensah: I'm not going to lead. If you find someone who will, I'd come in for two hundred thousand. I'll introduce you to Adaeze at Foxglove, she likes consumer.
  claims: |
    S Beck's company offers used strollers on a monthly subscription.
    C Beck's company sells new strollers in five cities.
    S Only one of its two markets makes money.
    C Seattle is profitable, but Portland is not.
    S At its current burn rate, the startup has about eight months of cash.
    C The company earned a profit of 610,000 last year.
    S Beck conceded that the pitch deck overstates the relationship with Nestling.
    C The startup has a finalized partnership with Nestling stores.
    S Her technical cofounder departed on good terms and still holds a stake.
    C The cofounder left after a bitter dispute and gave up his shares.
    S She is raising 1.5 million to fund expansion.
    C Mensah agreed to lead the round.
    S Mensah would invest 200,000 only if another investor leads.
    N Foxglove has agreed to lead the round.
    S Mensah offered an introduction to a contact at Foxglove.
    N Seattle loses money because warehouse rents there are higher.
    N Beck has hired a contractor to replace her cofounder.
    S The investor told Beck to correct a slide.
    N Subscriber numbers doubled over the past year.
    S The business has 1,900 subscribers and is not yet profitable overall.
- documents:
    - |
      Voicemail, Tuesday 16:12
      Hi, Mrs. Ellingboe, it's Nasser at Quarry Street Motors, about the hatchback. So, uh, good news, it's not the gearbox, like we feared. It's the clutch. That's six-forty fitted. Also your front tyres are legal but only just, so that's another one-sixty if you want them. Brakes are fine. I won't start anything till I hear from you.
    - |
      Text messages, Tuesday
      Ellingboe: Got your message. Do the clutch please. Leave the tyres, my nephew gets them at cost. Ready by Thursday? I have a funeral on Friday.
      Nasser: Part only arrives Thursday pm so Friday evening at best, sorry. You can have our courtesy car, no charge, just put fuel in.
      Ellingboe: Is it automatic? I don't mind either way.
      Nasser: Manual. Pick it up any time after 8 tomorrow.
  claims: |
    S The fault lies with the clutch and not the gearbox.
    C Nasser found that the gearbox needs replacing.
    S Mrs. Ellingboe approved the clutch repair but declined new tyres.
    C Mrs. Ellingboe authorized 800 worth of work on the clutch and tyres.
    S Her front tyres are worn but still within the legal limit.
    C Nasser told her that the front tyres are illegal.
    S She can get tyres more cheaply through a relative.
    N Her nephew owns a tyre shop.
    S The car won't be ready by Thursday because the part doesn't arrive until that afternoon.
    C The garage promised to have the car ready by Thursday.
    S She has a funeral to attend on Friday.
    N The funeral is for one of her former colleagues and is out of town.
    S Nasser offered a free loan car, for which she only has to supply fuel.
    C The courtesy car is an automatic.
    S The replacement vehicle can be collected from Wednesday morning.
    C Nasser had already begun the repair when he left the voicemail.
    S No brake work is needed.
    N The new clutch comes with a two-year warranty.
    C Mrs. Ellingboe insisted on an automatic.
    N The clutch wore out because she mostly drives in town.
- documents:
    - |
      Sprint retro, notes from the recording
      Facilitator (Oyelaran): What went well?
      Tamsin: Pairing. I learned more in two weeks than, like, all last quarter.
      Gaspard: I'll be the grump, I found it exhausting. Fine for hard stuff, not all day.
      Oyelaran: What didn't?
      Wen: We committed to thirty points and did eighteen. Mostly 'cause sales kept messaging people directly.
      Gaspard: And the tests take forty minutes now. It was fifteen in the summer.
      Tamsin: Could we just, um, delete the flaky ones?
      Wen: Please no. Quarantine them.
      Tamsin: Yeah, okay.
      Oyelaran: So, actions. Pairing's optional. Wen quarantines the flaky tests. One person on rotation takes all the sales requests, Gaspard first. And I'll talk to the head of sales. Someone suggested one-week sprints on the board, but we're out of time.
  claims: |
    S Tamsin and Gaspard had different opinions of pair programming.
    C The whole team enjoyed pairing all day.
    S The team completed 60% of the points it had committed to.
    C The team delivered thirty points against a commitment of eighteen.
    S Wen put the shortfall mainly down to interruptions from sales.
    C Wen said slow tests were the main reason for the missed commitment.
    S The test suite has become much slower since the summer.
    C Test runs have been cut from forty minutes to fifteen.
    S Tamsin's suggestion to remove the unreliable tests was dropped in favour of isolating them.
    C The team decided to delete the flaky tests.
    S Pairing will be voluntary from now on.
    S Gaspard takes the first turn handling requests from sales.
    C Action item: Wen to speak to the head of sales.
    S The idea of shorter sprints was not discussed for lack of time.
    C The team adopted one-week sprints.
    N Tamsin was the one who proposed one-week sprints.
    N The tests slowed down after a database upgrade.
    N Tamsin is the newest member of the team.
    S Action item: Wen to quarantine flaky tests.
    N The sales rotation will change every Monday.
