- documents:
    - |
      Rhiannon Pugh AM (Chair): Minister, how many rural schools have closed since the code came in?
      Idris Kamara (Minister for Education): Three, Chair, against nineteen in the five years before. Now, I wouldn't claim that's all down to the code; pupil numbers have steadied too.
      Bethan Szabo AM: The unions told us last week that the small schools grant is being scrapped.
      Idris Kamara: No, no. It's being merged into the general settlement. The £2.5 million is still there.
      Bethan Szabo AM: But not ring-fenced.
      Idris Kamara: Not ring-fenced, no. I trust councils.
      Bethan Szabo AM: Well, I don't, frankly.
      Owain Fairweather AM: And how long are children spending on buses?
      Idris Kamara: I'll turn to my official.
      Carys Dlamini: We don't collect that centrally, I'm afraid. We could ask the authorities and write to the committee.
      Rhiannon Pugh AM: Please do, before recess.
  claims: |
    S The minister said three rural schools had closed since the code was introduced.
    C Nineteen rural schools have closed since the code came in.
    S Kamara stopped short of crediting the code alone for the drop in closures.
    C Kamara claimed that the code was the sole reason for fewer closures.
    S The minister rejected the suggestion that the small schools grant is being abolished outright, saying it is being folded into general funding.
    C The minister told the committee that the £2.5 million is being withdrawn.
    S The money will no longer be reserved for small schools.
    C The grant will remain ring-fenced within the general settlement.
    S Szabo and Kamara disagree about whether councils can be trusted.
    C Szabo expressed confidence in councils.
    S The unions had spoken to the committee the previous week.
    N The unions have threatened to strike over the grant.
    S The government holds no central data on pupils' bus journey times.
    N Children in rural areas are spending longer on buses than before.
    C Owain Fairweather answered the question about bus journeys for the minister.
    S The chair asked for a written reply before recess.
    N The three closed schools each had fewer than twenty pupils.
    S Fairweather raised the issue of school travel.
    N The minister promised to review the code next year.
    C Dlamini gave the committee figures on journey times during the session.
- documents:
    - |
      From: Henrike Vos
      To: Design team
      Subject: Logo feedback from Okapi Tea

      The client liked direction B (the leaf) best and called A "too corporate". C is out because it looks like a competitor's mark. They want B in a darker green. Lucan, can you have it ready by Tuesday?

      From: Lucan Abiodun
      I'm away until Wednesday. Saoirse drew the leaf anyway, so could she take it?

      From: Saoirse Tan
      Happy to. One concern: dark green won't show up on their brown paper bags. I'll add a white outline version as an option. Also, the typeface is only licensed for print. Web is another €300.

      From: Henrike Vos
      Thanks, Saoirse. Don't buy the licence yet. I'll ask whether they'll cover it. The presentation stays on Thursday.
  claims: |
    S Okapi Tea preferred the leaf design but asked for a deeper shade of green.
    C The client chose direction A and asked for it in a darker green.
    S Direction C was dropped for resembling a rival's logo.
    C Direction C was rejected as too corporate.
    S Saoirse took over the revision because Lucan is away.
    C Lucan will deliver the revised logo by Tuesday.
    S The leaf was originally drawn by Saoirse.
    C Lucan designed the leaf logo.
    S Saoirse worries that the new colour will be hard to see on the client's bags.
    C The client asked for a white outline because the logo would not show up on its bags.
    S Using the font online would cost an extra €300.
    C The typeface is licensed for the web but not for print.
    S Henrike told Saoirse to hold off on the purchase.
    N Okapi Tea agreed to pay for the web licence.
    S The date of the presentation has not changed.
    C The presentation was moved to Wednesday.
    N Lucan is away at a design conference.
    N Henrike personally preferred direction A.
    S Three logo directions are mentioned in the client's feedback.
    N Okapi Tea plans to replace its brown paper bags.
- documents:
    - |
      Vet: So Pepper's lost about a kilo since spring. She's three point eight now.
      Owner (Mrs. Villanueva): And she eats like a horse! That's what I don't get.
      Vet: Drinking more?
      Owner: A little, maybe. She yowls at night. No vomiting.
      Vet: The bloodwork's back. Kidneys are fine, sugar's normal, so it isn't diabetes. But her thyroid level's about double what it should be.
      Owner: Is that bad?
      Vet: Very treatable. There's tablets twice a day for life, around forty a month. Or a one-off iodine treatment, about eighteen hundred, and she'd stay at the hospital for a week.
      Owner: She'd hate that. And she spits out pills.
      Vet: There's a gel you rub in the ear. A bit dearer, fifty-five.
      Owner: Let's do the gel. I'll talk to my son about the iodine, he might chip in.
      Vet: Wear gloves. We'll retest in three weeks.
  claims: |
    S Pepper has been losing weight despite a big appetite.
    C Pepper has lost weight because she has stopped eating.
    S Blood tests showed a raised thyroid level and ruled out diabetes.
    C The bloodwork pointed to kidney disease.
    S Pepper weighed about 4.8 kilos in the spring.
    C Pepper has lost 3.8 kilos since spring.
    S Mrs. Villanueva opted for the ear gel, noting that Pepper won't take pills.
    C The owner chose twice-daily tablets.
    S The gel costs more than the tablets.
    C The gel costs about forty a month.
    S The iodine treatment would involve a week-long hospital stay.
    N Her son has agreed to pay half the cost of the iodine treatment.
    S The owner will discuss the iodine option with her son.
    S The vet advised wearing gloves.
    N The vet warned that the gel can cause a rash in the ear.
    C Symptoms reported: vomiting and night-time yowling.
    S Pepper will be tested again in three weeks.
    N Pepper is fourteen years old.
    N The vet said that the iodine treatment cures most patients.
    C The vet described the condition as hard to treat.
- documents:
    - |
      Standup, Tuesday (auto-transcript)
      Nkechi: Uh, search indexing's done, it's in review. Today I'm on the, the pagination bug. No blockers.
      Bartek: I'm still stuck on the Android build. I need the signing key, and only Farid has it.
      Yuna: Farid's back tomorrow.
      Bartek: Okay, then I'll, um, I'll review Nkechi's thing meanwhile.
      Yuna: Great. From me, the customer demo's slipped to the twentieth, their request, not ours. And we're dropping dark mode from this sprint.
      Elias: Aw. I'd nearly finished it.
      Yuna: I know, sorry, legal wants the consent banner first. Can you take that?
      Elias: Sure. Two days, maybe three.
      Nkechi: Is staging still down?
      Elias: No, I restarted it last night.
    - |
      Direct message, Wednesday 10:20
      Farid: key's in the shared vault now, sorry about that
      Bartek: got it, build's green. submitting to the store tomorrow once QA signs off
  claims: |
    S Bartek was blocked on Tuesday because only Farid had the signing key.
    C Nkechi was blocked by a missing signing key.
    S The Android build succeeded on Wednesday after Farid shared the key.
    C The Android app was submitted to the store on Wednesday morning.
    S Nkechi's search indexing work was awaiting review at the standup.
    N Bartek approved Nkechi's search indexing change.
    S The customer asked for the demo to be postponed.
    C The team delayed the demo because it was not ready.
    S Dark mode was pulled from the sprint in favour of a consent banner.
    C Elias had not yet started on dark mode.
    S Elias expects the banner to take two to three days.
    C Yuna will build the consent banner herself.
    N Legal asked for the banner after a regulator's complaint.
    S Staging is up again thanks to a restart by Elias.
    C Staging was still down during the standup.
    S Store submission depends on QA approval.
    N Farid had been off sick.
    N Dark mode will be delivered in the next sprint.
    S Bartek offered to do a review while he waited.
    C Nkechi said that the pagination bug was already fixed.
- documents:
    - |
      Q. Ms. Kowalczyk, where were you at the time of the collision?
      A. At the bus stop on the north side, maybe thirty feet away.
      Q. Did you see the traffic light?
      A. Not at the moment they hit. I was looking at my phone. I heard brakes and looked up.
      Q. And then what color was it, for the van?
      A. Red. But that was a second or two after.
      Q. You told Officer Brandt the van was speeding.
      A. I said it sounded fast. I couldn't give you a number.
      Q. Was the cyclist wearing a helmet?
      A. Yes, a yellow one.
      Q. Who called the ambulance?
      A. The van driver did. I stayed with the cyclist. She was awake, holding her wrist.
      Q. Did the driver say anything?
      A. He said, "The sun was in my eyes."
      Q. Do you know either party?
      A. No.
  claims: |
    S Kowalczyk was looking at her phone and did not see the light at the moment of impact.
    C Kowalczyk testified that she watched the van drive through a red light.
    S The light was red for the van when she looked up shortly afterwards.
    C She said the van's light was green when she looked up.
    S The witness could not estimate the van's speed.
    N The van was travelling above the speed limit.
    S The cyclist had a helmet on and was conscious after the crash.
    C The cyclist was knocked unconscious and did not move.
    S It was the driver who phoned for an ambulance.
    C Kowalczyk called the ambulance while the driver stayed with the cyclist.
    S According to the witness, the driver mentioned being dazzled by the sun.
    C The cyclist told the witness that the sun had been in her eyes.
    S Kowalczyk knows neither the driver nor the cyclist.
    N The cyclist broke her wrist in two places.
    S She was standing at a bus stop roughly 30 feet from the collision.
    N She was waiting for a bus to take her to work.
    N Officer Brandt issued the driver a citation.
    S The sound of braking caught her attention.
    C The van driver was looking at his phone, Kowalczyk testified.
    S The witness had spoken to a police officer before this questioning.
- documents:
    - |
      Chat started 21:04
      Guest (Amadou Lefebvre): Room 418. The air con is rattling and we can't sleep. We have a baby.
      Front desk (Petra): I'm very sorry. Maintenance has gone home until 7. I can bring a fan or move you.
      Amadou: Move please. Same floor? My parents are in 420.
      Petra: The fourth is full. I have 512, same type, or a junior suite on 2 at no extra cost.
      Amadou: Suite. Can the cot come too?
      Petra: Yes, a porter will be with you in ten minutes.
      Amadou: Also can we check out late? Flight's not till 6pm.
      Petra: I can do 1pm for free. After that it's €40.
      Amadou: 1 is fine, if you can hold our bags.
      Petra: Of course. Shall I book a taxi?
      Amadou: No thanks, we've a hire car.
  claims: |
    S Amadou complained about noisy air conditioning in room 418.
    C Amadou complained that the air conditioning in room 420 was too cold.
    S No maintenance staff were available until the morning.
    C Petra sent maintenance up to repair the unit within ten minutes.
    S The family accepted a free upgrade to a junior suite on the second floor.
    C The family moved to room 512.
    C The suite cost an additional €40.
    S Amadou had hoped to stay on the same floor as his parents, but no rooms were free there.
    N Amadou's parents were moved to the second floor the next day.
    S Checkout was extended to 1 pm at no charge.
    C Petra granted a free late checkout until 6 pm.
    S The hotel will store the family's luggage.
    S Amadou turned down a taxi because they have a rental car.
    C Petra booked a taxi to the airport for the family.
    S The guests are travelling with an infant.
    N Other guests had complained about room 418 before.
    N Petra offered complimentary breakfast as an apology.
    S Petra offered a fan as an alternative to changing rooms.
    N The family is flying home to Montreal.
    S A porter was to come within about ten minutes to help with the move.
- documents:
    - |
      Maple Court Residents' Association, recording of 3 March

      Gudrun (treasurer): So we've got, er, forty-two thousand in reserve, and the roof quotes are in. Ashby's is fifty-eight, Northline is fifty-one, and Crowther's forty-seven, but that one leaves out the gutters.
      Mr. Pereira: So we're short whichever way.
      Gudrun: We are. With Northline it'd be, what, three hundred a flat across the thirty flats.
      Mrs. Adjei: I'm on a pension. I can't find that in one go.
      Tomasz (chair): Could we do three instalments? Gudrun?
      Gudrun: I don't see why not.
      Mr. Pereira: Ashby's did my daughter's, they were very good.
      Tomasz: Noted. But look, we've only nine here and we need fifteen for a quorum, so we can't vote tonight. I'll send a postal ballot. Anything else? The bikes in the hallway, again. Please don't.
  claims: |
    S Every roofing quote exceeds the association's reserve.
    C The reserve is large enough to cover Crowther's quote.
    S The cheapest quote does not include the gutters.
    C Northline's quote leaves out the gutters.
    S Ashby's submitted the highest quote.
    C Ashby's quoted fifty-one thousand.
    S Choosing Northline would mean a charge of about 300 for each flat.
    C The residents voted to hire Northline.
    S Mrs. Adjei said she could not afford a lump sum.
    C Mr. Pereira said that he could not pay at once because he is on a pension.
    S The chair floated paying in three instalments, and the treasurer had no objection.
    S Mr. Pereira spoke well of Ashby's, based on work done for his daughter.
    N Mr. Pereira's daughter works for a roofing firm.
    S No vote was held because too few residents attended.
    C Fifteen residents attended the meeting.
    S Tomasz will put the matter to a postal ballot.
    N Postal ballots must be returned by the end of March.
    N The roof has been leaking into the top-floor flats.
    N Gudrun wants the bikes removed because they are a fire hazard.
    S Bicycles in the hallway are a recurring issue.
- documents:
    - |
      Marisol: I GOT IT
      Kenji: the Denver job??
      Marisol: no that one rejected me lol. the museum one! assistant curator
      Kenji: !!!! when do you start
      Marisol: Sept 3, if I say yes. I have till Friday
      Kenji: why wouldn't you
      Marisol: it's 4k less than I make now and only a 2 year contract
      Kenji: but you hate the insurance place
      Marisol: I hate the commute. the people are nice
      Kenji: ask for more money, worst case they say no
      Marisol: Dad said the same. ok I'll email them tomorrow
      Kenji: drinks tonight? on me
      Marisol: can't, pottery. thursday?
      Kenji: 👍 don't tell your boss till it's signed
      Marisol: obviously
  claims: |
    S Marisol has been offered a job as an assistant curator at a museum.
    C Marisol got the job in Denver.
    S She has not accepted yet and must decide by Friday.
    C Marisol has signed the contract and starts on September 3.
    S The new role is fixed-term and pays less than her present one.
    C The museum job pays 4k more than she earns now.
    S Marisol likes her current coworkers but dislikes the commute.
    C Marisol says she can't stand the people at her current job.
    S Both Kenji and her father advised her to negotiate the salary.
    C Her dad told her to turn the offer down.
    S She intends to email the museum the next day.
    N The museum agreed to raise its offer.
    S They will go for drinks on Thursday, since Marisol has pottery tonight.
    C Kenji can't meet tonight because he has a pottery class.
    S Kenji cautions her against telling her boss too early.
    N The museum is within walking distance of Marisol's home.
    N Marisol has a degree in art history.
    S Kenji offered to pay for drinks.
    N Kenji helped Marisol prepare for the interview.
    C Marisol has already told her boss about the offer.
