- documents:
    - |
      User Interface: So this is, uh, this is the clay model. Thermostat's round, you turn the whole ring, and there's just the one button.
      Marketing: It's heavier than I, than I thought.
      Industrial Designer: That's the clay. Real one's about half that.
      Project Manager: Okay, let's, um, score it. One's best, seven's worst. Easy to use?
      Marketing: One.
      Industrial Designer: One, yeah.
      Project Manager: Looks? I'd say two.
      Marketing: Two. Innovative, though, I mean, we cut the voice control, so, five?
      User Interface: Harsh. But okay.
      Project Manager: And the spreadsheet says nineteen eighty, budget's twenty, so we just squeak in. That's with the ordinary battery, not the rechargeable.
      Industrial Designer: Which I still think is a mistake.
      Project Manager: I know. How was the, the process, for everyone?
      User Interface: Good team. The smart pens were useless.
      Marketing: Mine worked, actually.
  claims: |
    S The team evaluated a clay prototype of a round thermostat with a single button.
    C The prototype is a square thermostat controlled by a row of buttons.
    S The finished product will be considerably lighter than the model.
    C The industrial designer said the real device would be twice as heavy as the model.
    S Ease of use got the best possible score.
    C The design scored best on innovation.
    S Marketing marked innovation down because voice control had been removed.
    C The final design includes voice control.
    N Voice control was cut because it performed poorly in tests.
    S The design comes in narrowly under budget.
    C The team exceeded its budget of twenty.
    S The industrial designer disagrees with the choice of a non-rechargeable battery.
    C The cost estimate assumes a rechargeable battery.
    S Opinions differed on the smart pens.
    C Everyone found the smart pens useless.
    S The user interface designer thought the innovation score severe but went along with it.
    N The project manager will present the prototype to the board next week.
    N The ring lights up when it is turned.
    S The project manager asked the group to reflect on how the project had gone.
    N The team wished they had had more time for market research.
- documents:
    - |
      Hon. Marisela Thorncroft: Mr. Speaker, the government promised forty thousand new childcare spaces by this spring. It has delivered nine. Will the minister apologize to parents?
      Hon. Desmond Achterberg (Minister of Families): Mr. Speaker, nine thousand are open and twelve thousand more are under construction. Average fees have come down by a third. The member's party voted against every dollar.
      Hon. Marisela Thorncroft: Low fees are no use if there's no space. Centres in my riding are closing rooms because they can't find staff.
      Hon. Desmond Achterberg: On staffing she has a point. We're in talks with the provinces on wages. Two have signed.
      Mr. Yannick Bouzid: And rural communities? Will the minister come and see for himself?
      Hon. Desmond Achterberg: I'd be delighted to.
      The Speaker: Order. I remind the member for Kettle Lake that props are not allowed.
  claims: |
    S Thorncroft accused the government of falling far short of its childcare pledge.
    C The government has opened forty thousand new childcare spaces.
    S The minister said that 12,000 spaces are still being built.
    C Achterberg said twelve thousand spaces are already open and nine thousand are under construction.
    S Achterberg did not apologize and instead attacked the voting record of Thorncroft's party.
    C The minister apologized to parents for the delay.
    S Fees have fallen by about 33% on average, according to the minister.
    C Thorncroft complained that fees have risen by a third.
    S The minister acknowledged that staffing is a problem.
    C Thorncroft said rooms are closing because too few children are enrolling.
    S Wage negotiations have so far produced deals with two provinces.
    C All of the provinces have signed wage agreements.
    S Achterberg accepted Bouzid's invitation to visit.
    N Achterberg will tour rural childcare centres in June.
    S The Speaker reprimanded a member over the use of a prop.
    N The member for Kettle Lake held up a baby's bottle.
    N The wage deals raise pay by two dollars an hour.
    N Bouzid said that his own children are on a waiting list.
    S Bouzid raised the situation in rural areas.
    C The minister declined to visit rural communities.
- documents:
    - |
      Therapist: How's the sleep been?
      Client (Ansel): Bit better. Five, six hours. It was four. The no-phone-in-bed thing helped, when I did it, which was, like, three nights out of seven.
      Therapist: And the panic attacks?
      Ansel: One, on the train. But I stayed on. I did the breathing.
      Therapist: That's new. Last month you got off.
      Ansel: Yeah. I still haven't called my brother, though.
      Therapist: What gets in the way?
      Ansel: He'll bring up the money I owe him. He's never actually mentioned it, I just assume.
      Therapist: Could you text instead?
      Ansel: I could do a text. Also I was thinking of stopping the sertraline.
      Therapist: That's one for your GP, I don't prescribe. Please don't stop suddenly. I'm away next week, so it'll be the week after.
  claims: |
    S Ansel is sleeping somewhat longer than before.
    C Ansel's sleep has dropped to four hours a night.
    S He kept his phone out of bed on fewer than half of the nights.
    C He followed the no-phone rule every night.
    S He got through a panic attack on a train by using a breathing technique.
    C Ansel had no panic attacks since the last session.
    C During his most recent attack, Ansel got off the train.
    S Ansel has avoided phoning his brother for fear that a debt will come up.
    C His brother has repeatedly demanded the money back.
    C Ansel's brother owes him money, which is why they aren't speaking.
    S He is willing to send his brother a text message.
    N Ansel borrowed the money to cover his rent.
    S The therapist referred the medication question to his GP and warned against quitting abruptly.
    C The therapist lowered Ansel's sertraline dose.
    S Ansel is considering coming off his medication.
    N He wants to stop the sertraline because it makes him drowsy.
    S There will be no session next week.
    N The therapist will be attending a conference next week.
    S The therapist pointed out that staying on the train marked a change from the month before.
    N Ansel's panic attacks began after he changed jobs.
- documents:
    - |
      From: Coach Annika Oyelaran-Voss
      To: U12 parents
      Subject: Tournament in Redfern

      We need three more drivers for Saturday. Meet at the clubhouse at 7:15; first match 9:00. Entry is $20 per child. Bring the white kit.

      From: Hussein Marchetti
      I can take four kids there but can't bring anyone back, we're going on to my mother's.

      From: Dorothea Quill
      I can do the return leg for Hussein's lot. Not the morning. Also, Felix has a sprained ankle and won't play, but he wants to come and cheer.

      From: Coach Annika Oyelaran-Voss
      Thank you both. That counts as one car, so two to go. No fee for Felix, of course. And sorry, it's the BLUE kit, as the hosts play in white. If it's rained off I'll text by 6:30.
  claims: |
    S The coach is looking for parents to drive to a Saturday tournament.
    C The coach now has all the drivers she needs.
    S Hussein can drive only on the way there.
    C Hussein offered to bring four children home after the tournament.
    S Dorothea will bring back the children whom Hussein takes.
    C Dorothea is available in the morning but not for the return.
    S Two more cars are still needed.
    S Felix is injured and will attend as a spectator.
    C Felix will stay at home because of his ankle.
    N Felix sprained his ankle at last week's practice.
    S Players should wear blue, since the home team wears white.
    C The children should bring the white kit.
    S The $20 fee is waived for Felix.
    C Entry costs $20 per car.
    S Any cancellation for rain will be announced by text before the meeting time.
    C The first match kicks off at 7:15.
    N Rain is forecast for Saturday morning.
    N Hussein's mother lives in Redfern.
    S The coach corrected a mistake in her first message.
    N The team won the same tournament last year.
- documents:
    - |
      Panel interview, head librarian post. Deliberation after the candidates left.

      Ms. Farouk: So, three candidates. I had Ledbetter top on experience, twenty years, but she, um, she didn't seem to have read our plan.
      Mr. Tuiasosopo: Agreed. Kwon's presentation was the best by a mile. The teen programme.
      Dr. Ekdahl: But he's never managed a budget. Or people.
      Tuiasosopo: He's managed volunteers.
      Ekdahl: Not the same. I'd go Amaral. Solid on everything, and she's run two branches.
      Farouk: She does need three months' notice.
      Ekdahl: We can wait.
      Tuiasosopo: I'm still for Kwon, but I can count.
      Farouk: Then it's Amaral, subject to references, and Kwon if she says no. I'll phone her tonight. Don't tell the other two yet.
      Tuiasosopo: Could we mention the deputy job to him?
      Farouk: It isn't funded yet, so no.
  claims: |
    S The panel chose Amaral, pending reference checks.
    C The panel chose Kwon on the strength of his presentation.
    S The decision was not unanimous, as Tuiasosopo preferred Kwon.
    C All three panel members ranked Amaral first.
    S Farouk rated Ledbetter the most experienced but thought her poorly prepared.
    C Amaral has twenty years of experience but had not read the library's plan.
    S Ekdahl's objection to Kwon was his lack of management experience.
    C Tuiasosopo objected that Kwon had never managed a budget.
    S Amaral has been in charge of two branches.
    C Amaral can start immediately.
    S Kwon is the reserve candidate.
    C Ledbetter will be offered the post if Amaral declines.
    S Farouk vetoed raising the deputy role with Kwon because it has no funding.
    C The panel agreed to offer Kwon the deputy job.
    N Amaral accepted the offer that evening.
    S The unsuccessful candidates are not to be informed for now.
    N Ledbetter was the only internal applicant.
    N Amaral's references were excellent.
    S Ekdahl was untroubled by Amaral's notice period.
    N Kwon's teen programme has won an award.
- documents:
    - |
      Pilar: the washing machine ate my deposit money lol. 380 for a new one
      Obinna: wait isn't that the landlord's problem
      Pilar: it's mine, I brought it with me
      Obinna: ah. so is Crete off?
      Pilar: not off. could we do sept instead of july? flights are like half
      Obinna: I teach, remember. back on sept 1
      Pilar: ugh right
      Obinna: I can cover your flight, pay me whenever
      Pilar: that's sweet but no. I hate owing people
      Obinna: ok what about 5 nights instead of 10, last week of august
      Pilar: that I can do
      Obinna: hotel's free cancellation so I'll change it now
      Obinna: done. lost the sea view tho
      Pilar: I'll survive. booking flights on payday, the 28th
  claims: |
    S An unexpected appliance purchase has strained Pilar's holiday budget.
    C Pilar's landlord is paying for the new washing machine.
    S The broken machine belonged to Pilar.
    S Obinna can't travel in September because of a teaching job.
    C Pilar can't go in September because she teaches.
    S Pilar turned down Obinna's offer of a loan.
    C Obinna is paying for Pilar's flight.
    S They halved the trip and moved it to late August.
    C The friends cancelled their trip to Crete.
    C They will spend ten nights in Crete in July.
    S Obinna has changed the hotel reservation, and the room no longer has a sea view.
    C Obinna had to pay a fee to cancel the original hotel dates.
    S Pilar will book flights once she is paid.
    C Pilar has already booked the flights for the 28th.
    S Pilar suggested September because air fares are lower then.
    N Obinna teaches chemistry at a secondary school.
    N The two went to Crete together last year.
    N The washing machine flooded Pilar's kitchen.
    S The shorter trip was Obinna's idea.
    N The new hotel room is cheaper per night than the old one.
- documents:
    - |
      Renewal call, Quillon Analytics and Marsh & Adeyo Retail
      Account manager (Sunil Berglund): You're up in March. You've 200 seats, and I can see about 120 in use.
      Customer (Hester Adeyo): Which is my point. I want to drop to 130. And we had two outages in December, our busiest month.
      Berglund: One was ours, and you've had the credit. The other was your own login provider.
      Adeyo: Hm. I'll check that.
      Berglund: At 130 you lose the volume discount, so it's fifty a seat rather than forty. If you signed for three years I could hold it at forty.
      Adeyo: Two's the most I'm allowed.
      Berglund: Forty-four for two, then. I can approve that myself.
      Adeyo: Put it in writing. We're also looking at Datawren, I'll be upfront. The team prefers yours, the finance director prefers their price.
      Berglund: You'll have it tomorrow.
  claims: |
    S Adeyo wants to reduce the licence count because many seats go unused.
    C Marsh & Adeyo wants to increase its seats to 200.
    S About 80 of the current seats are not being used.
    S Berglund accepted responsibility for just one of the two December outages.
    C Berglund admitted that Quillon caused both outages.
    N Adeyo later confirmed that her login provider caused the second outage.
    S The customer has already been credited for one outage.
    S Keeping the price at forty per seat would require a three-year contract.
    C Berglund offered forty a seat on a two-year term.
    S Adeyo is not authorized to commit for more than two years.
    C Berglund needs his manager's approval for the price of forty-four.
    S Berglund will send a written offer the next day.
    C Adeyo signed a two-year renewal during the call.
    S Adeyo disclosed that she is considering a competitor.
    C Her team prefers Datawren's product, while the finance director favours Quillon.
    N Datawren has quoted thirty-five a seat.
    N The outages cost the retailer a day of sales.
    S The contract comes up for renewal in March.
    N Marsh & Adeyo has been a customer for five years.
    C Cutting to 130 seats would lower the standard price per seat.
- documents:
    - |
      Oral history, tape 2
      Interviewer: When did you come over, Mr. Szymanski?
      Szymanski: Fifty-eight. No. Fifty-nine, because my sister married in fifty-eight and I was still home for that. I was nineteen. I meant to stay two years.
      Interviewer: And you went straight into the mill?
      Szymanski: The brickworks first, six months. Then the mill, thirty-one years. You couldn't hear a thing, we all learned to lip-read. That's how I met Doreen, she said something rude across the looms.
      Interviewer: Were you in the strike?
      Szymanski: I was, eleven weeks. We lost. My best friend crossed the line, and I didn't speak to him for ten years. I regret that now.
      Interviewer: Did you ever go back?
      Szymanski: Once, to bury my mother. The mill's flats now. My granddaughter lives in one.
  claims: |
    S Szymanski arrived in 1959 at the age of nineteen.
    C Szymanski came over in 1958, the year his sister married.
    S He originally intended to stay just a couple of years.
    C He planned from the start to settle permanently.
    S He worked briefly at a brickworks before three decades at the mill.
    C He moved to the brickworks after thirty-one years at the mill.
    S The mill was so noisy that workers read lips.
    N The noise of the looms left him partly deaf.
    S He met Doreen at work.
    N He married Doreen two years after they met.
    S He took part in an unsuccessful strike.
    C Szymanski crossed the picket line during the strike.
    S He is sorry that he shunned his friend for a decade.
    C The workers won the strike after eleven weeks.
    S His only return visit was for his mother's funeral.
    C He went back home once, for his sister's wedding.
    S The mill has been converted into housing, where a grandchild of his lives.
    C Szymanski now says the mill was demolished.
    N The strike was over a cut in wages.
    N He left home to avoid military service.
