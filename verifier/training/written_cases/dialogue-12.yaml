- documents:
    - |
      COMMISSIONER ADAIR: Ms. Ferreira-Holt, the utility is asking for an eleven percent increase.
      MS. FERREIRA-HOLT (Tri-County Water): Yes, about six dollars on the average monthly bill. A third of our mains are over eighty years old. We lose, uh, eighteen percent of our water to leaks.
      ADAIR: You got an increase four years ago for the same pipes.
      FERREIRA-HOLT: We did. We replaced twenty-two of the forty miles we'd planned. The rest of the money went to the treatment plant, after the storm.
      MR. KUROSAWA (Consumer Advocate): Without telling this commission. We don't dispute the need. We'd support six percent, with a discount for low-income households.
      FERREIRA-HOLT: We're open to the discount. Six isn't enough.
      ADAIR: I want an accounting of that money in twenty days. Written comments stay open through the 30th, and we'll rule in the fall.
  claims: |
    S Tri-County Water is seeking an 11% rate rise to deal with aging, leaky pipes.
    C The commission granted Tri-County Water an eleven percent increase.
    S The typical customer would pay around $72 more a year.
    C The request would add eighteen dollars to the average monthly bill.
    S Nearly a fifth of the utility's water is lost through leaks.
    C A third of the utility's water is lost to leaks.
    S The utility completed just over half of the pipe replacement it had planned after the last increase.
    C All forty miles of planned mains were replaced.
    S Part of the earlier money was redirected to a treatment plant following a storm.
    C Kurosawa said that the utility had informed the commission before moving the money.
    S The consumer advocate accepts that work is needed but backs a smaller increase.
    C The consumer advocate opposes any rate increase.
    S The utility is receptive to a discount for poorer households.
    C Ferreira-Holt agreed that six percent would be sufficient.
    S Adair demanded a report on how the earlier funds were spent.
    N The commission fined the utility for diverting the funds.
    N The storm left customers without water for a week.
    S No ruling will come until the fall.
    N Hundreds of customers have submitted written objections.
    N The discount would cut low-income bills by a quarter.
- documents:
    - |
      Isaura: landed! but my suitcase didn't
      Benedek: nooo. where is it
      Isaura: still in Frankfurt apparently. they'll deliver it to the hotel tomorrow night
      Benedek: but your talk is tomorrow morning
      Isaura: yep. slides are on the laptop, which I have. suit is in the suitcase
      Benedek: airline should pay for clothes, keep receipts
      Isaura: they said up to 100. shops close in an hour, running
      Isaura: got a blazer, 85. wearing it with jeans and nobody can stop me
      Benedek: very startup. Pip lost a tooth btw
      Isaura: the wobbly one?? and I missed it 😭 what's the going rate
      Benedek: I gave her 5
      Isaura: FIVE. I got 50 cents
      Benedek: it was all I had. call us after the talk
      Isaura: will do, about noon your time
  claims: |
    S Isaura's luggage was left behind in Frankfurt.
    C Isaura is stuck in Frankfurt with her suitcase.
    S The bag won't arrive until after her presentation.
    C The suitcase will be delivered before her talk.
    S She still has her slides because her laptop was with her.
    C Her laptop is in the missing suitcase.
    S The blazer she bought is within the airline's allowance.
    C She spent more on the blazer than the airline will cover.
    S Benedek reminded her to hold on to her receipts.
    N The airline has already reimbursed her.
    S Isaura plans to give the talk in jeans.
    S Pip lost a tooth while Isaura was away.
    C Benedek gave Pip 50 cents for the tooth.
    S Benedek gave Pip five, saying it was all he had.
    N This was the first tooth that Pip has lost.
    S Isaura will phone home after speaking.
    C The shops had closed before Isaura could buy anything.
    N Her talk is about startup financing.
    N The bag missed the connection because her first flight was late.
    C Isaura thinks Benedek gave Pip too little.
- documents:
    - |
      Dentist (Dr. Olumide Strand): Okay, Mr. Pellerin, so the X-ray shows a crack in the lower right molar, under the old filling.
      Pellerin: That's the one that zings with ice cream.
      Strand: Does it linger, or wake you up?
      Pellerin: No, a second and it's gone.
      Strand: Good, then the nerve's probably fine, and I don't think we need a root canal. I'd put a crown on. It's eleven hundred, and your plan covers half.
      Pellerin: Can't you just refill it?
      Strand: I could, for two hundred, but it might split, and then you'd lose the tooth.
      Pellerin: Crown, then. But after New Year's, when my benefits reset.
      Strand: That's five weeks, that's okay. Chew on the left. You grind, by the way. I'd like you in a night guard.
      Pellerin: One thing at a time.
      Strand: Fair. Gums look much better than last time.
  claims: |
    S Pellerin has a cracked molar that is briefly sensitive to cold.
    C The pain lingers and wakes Pellerin at night.
    S The dentist believes a root canal is unnecessary.
    C Dr. Strand recommended a root canal followed by a crown.
    S His share of the crown would be about 550.
    C His insurance covers the full cost of the crown.
    S A new filling would be cheaper but risks the loss of the tooth.
    C Pellerin chose the two-hundred-dollar filling.
    S He is delaying treatment until January for insurance reasons.
    C The dentist said that the crown could not wait five weeks.
    S He was told to avoid chewing on the damaged side.
    C The crack is in an upper left tooth.
    S Pellerin put off the suggested night guard.
    C Pellerin agreed to be fitted for a night guard right away.
    S His gum health has improved.
    N His gums improved because he started flossing daily.
    N The old filling was placed twenty years ago.
    N The crown will be made of porcelain and take two visits.
    S The dentist noticed that he grinds his teeth.
    N Pellerin cracked the tooth on an olive pit.
- documents:
    - |
      Museum exhibitions committee, transcript
      Curator (Annelore): So the Lisbon loan is confirmed, all six maps. Vienna said no to the globe. Too fragile.
      Director (Kwesi): That was the poster!
      Annelore: I know. They've, um, offered a replica.
      Kwesi: I'm not putting a replica on a poster. Use the sea monster map. We can still show the thing, clearly labelled.
      Conservator (Ruaridh): Lisbon wants fifty lux, max, and the east gallery has those skylights.
      Kwesi: Blinds?
      Ruaridh: Twelve thousand. Or we use the basement gallery for nothing, but it's a third smaller.
      Education (Meilin): And no lift for school groups, well, one tiny one.
      Kwesi: Blinds, then. We'll use them again. Tickets?
      Meilin: I'd like under-eighteens free.
      Kwesi: If the sponsor renews. Ask me in a month.
  claims: |
    S The museum secured six maps from Lisbon but not the globe from Vienna.
    C Vienna agreed to lend the original globe.
    S The globe was judged too delicate to lend.
    C Vienna refused the loan because of the skylights.
    S The replica may be displayed with a label but won't appear on the poster.
    C Kwesi refused to have the replica in the exhibition at all.
    S The poster will now feature a map with a sea monster.
    S The lender has set a limit on light levels.
    C The exhibition will be held in the basement gallery.
    S The director chose to spend twelve thousand on blinds rather than use a smaller room.
    C The basement gallery is a third larger than the east gallery.
    S Meilin pointed out that the basement is hard for school parties to reach.
    C Ruaridh proposed free entry for under-eighteens.
    S Free admission for minors hinges on a sponsorship renewal.
    C Kwesi approved free tickets for under-eighteens unconditionally.
    N The sponsor is a shipping company.
    N The six maps have never left Lisbon before.
    S Kwesi expects the blinds to be useful beyond this show.
    N The exhibition opens in October.
    N The blinds will take a month to install.
- documents:
    - |
      From: Rafferty Ochieng
      To: Greywater Fitness
      Subject: Still being charged

      I cancelled in person on 3 January and you have taken $59 in February, March and April. I want $177 back or I'll dispute it with my bank.

      From: Greywater Fitness (Simone Takács, Manager)

      Dear Mr. Ochieng, I found your signed form in a drawer. It was never entered, and I apologize. Our terms require 30 days' notice, so the 1 February payment was due. I have refunded March and April today and closed the account. Our records do show your card was used to enter on 12 March.

      From: Rafferty Ochieng

      That wasn't me, I moved to another state in January. I handed the card in with the form. I accept the point about February. Please confirm that you've deleted my bank details.
  claims: |
    S Ochieng kept being billed by the gym after cancelling in January.
    C Ochieng cancelled his membership by email in April.
    S The manager admitted that his cancellation form had never been processed.
    C The gym says that it has no record of a signed form.
    S He asked for three payments back and received two.
    C The gym refunded the full $177.
    S The refund totals $118.
    S The February charge stood because of the notice period, and he accepted this.
    C Ochieng continues to contest the February payment.
    S He denies visiting the gym in March, saying that he had moved away.
    C Ochieng admitted using the gym on 12 March.
    N A staff member used his card on 12 March.
    S He threatened to take the matter to his bank.
    N His bank reversed the February charge.
    S He wants confirmation that his payment information has been erased.
    N The gym has deleted his bank details.
    N He moved to another state for a new job.
    S The membership has now been closed.
    C Ochieng says that he still has his entry card.
    C The gym's terms require sixty days' notice.
- documents:
    - |
      HOST: You left a law firm to make cheese.
      GUEST (Philippa Nakagawa-Boateng): I was let go, actually, it sounds better your way. We bought twelve goats with the severance.
      HOST: And now?
      GUEST: Two hundred goats, nine staff. We lost money for four years. What turned it round was, weirdly, a bad review. A critic said our blue smelled like a wet dog, and everybody wanted to try it.
      HOST: You're in supermarkets?
      GUEST: We were asked, and said no. They wanted us to pasteurise. It's about sixty percent restaurants and the rest is mail order.
      HOST: Your wife's in the business?
      GUEST: She does the animals, I do the cheese, and an accountant does the arguing.
      HOST: Advice for anyone tempted?
      GUEST: Work on someone else's farm for a winter first. I didn't, and I wish I had.
  claims: |
    S The guest started making cheese after losing her job at a law firm.
    C The guest resigned from her law firm to make cheese.
    S Her severance pay bought the first dozen goats.
    C The farm began with two hundred goats.
    S The business was unprofitable for four years.
    C The farm made a profit from its first year.
    S She credits a negative review with boosting demand.
    C A glowing review of the blue cheese turned the business around.
    S She turned down supermarkets, which wanted the cheese pasteurised.
    C Supermarkets account for sixty percent of sales.
    S Mail order makes up roughly 40% of the business.
    S Her wife looks after the goats.
    C Her wife makes the cheese while she tends the animals.
    S She recommends getting experience on another farm, which she herself did not do.
    C She spent a winter on someone else's farm before starting out.
    N The blue cheese has since won a national award.
    N Her wife trained as a vet.
    N The critic later apologized for the review.
    S The farm employs nine people.
    N She was let go when her firm merged with a rival.
- documents:
    - |
      Shift call, regional grid control
      Controller (Ebba): Storm update, please.
      Field lead (Tevita): We peaked at 52,000 homes off, around 2 a.m. We're at 14,000 now. Mostly trees on lines. The Ashby substation's fine, that was a false alarm.
      Ebba: Hospital?
      Tevita: Back on mains since five. They were on generators three hours.
      Ebba: When for the rest?
      Tevita: Most by tonight. Glen Orrin, about 600 homes, not till Thursday. The bridge is out and we can't get a truck in.
      Comms (Noemi): I've been telling people tomorrow for Glen Orrin.
      Tevita: Then please un-tell them.
      Noemi: I'll fix the website now. Are we paying compensation?
      Ebba: Only past forty-eight hours. I've asked the southern region for ten crews, and they can spare four. And Tevita, your night lot go home at noon. No arguments.
  claims: |
    S Power has been restored to about 38,000 homes since the peak.
    C Some 52,000 homes are still without power.
    S Fallen trees caused most of the outages.
    C The Ashby substation was badly damaged in the storm.
    S The hospital relied on backup power for three hours.
    C The hospital is still running on generators.
    S Glen Orrin will wait longest because a bridge is impassable.
    C Tevita expects every home to be reconnected by tonight.
    S Noemi had been giving out a different date for Glen Orrin and will correct it.
    C Ebba will update the website with the new date.
    S Customers qualify for compensation only after two days without supply.
    C All affected households will be compensated regardless of how long they were off.
    S The southern region can provide fewer crews than Ebba requested.
    C Ten crews are coming from the southern region.
    S Ebba ordered the overnight workers to stop at midday.
    N A helicopter will carry engineers into Glen Orrin.
    N Compensation is set at 70 per household.
    N The bridge was swept away by a flooded river.
    S Around 600 households are affected in Glen Orrin.
    N Hospital operations were cancelled during the outage.
- documents:
    - |
      Group project 🧪
      Anouk: ok it's due friday 5pm. where is everyone at
      Jerome: intro's done, it's in the doc
      Sadia: graphs done. but trial 3 looks wrong, the temp is 10 degrees higher than the others
      Jerome: that's when I forgot to turn the hotplate off 🙃
      Sadia: can we just leave it out
      Anouk: Dr Imbert said include everything and explain outliers
      Sadia: k I'll add a note
      Anouk: @Wojtek conclusion??
      Wojtek: sorry, had flu all week. haven't started. can do it by thurs night
      Anouk: want me to ask for an extension?
      Wojtek: no I'm ok now
      Anouk: I'll do references + proofread friday morning, then submit
      Jerome: do we have to present it too
      Anouk: only the top 3 groups do
  claims: |
    S The introduction and graphs are finished, but the conclusion has not been begun.
    C Wojtek has finished the conclusion.
    S Jerome's mistake with the hotplate explains the odd result in the third trial.
    C Sadia forgot to turn off the hotplate.
    S Sadia wanted to omit the anomalous trial but will annotate it instead.
    C The group decided to leave trial 3 out of the report.
    S Their instructor requires outliers to be reported and explained.
    C The temperature in trial 3 was ten degrees lower than in the others.
    S Wojtek fell behind because he was ill.
    C Anouk obtained an extension for the group.
    S Wojtek declined the offer to seek more time and promised his part by Thursday night.
    S Anouk will do the final check and hand the report in.
    C Jerome is responsible for the references.
    S Not every group has to give a presentation.
    C The report is due on Thursday night.
    N The group was chosen as one of the top three.
    N The report counts for a third of the course grade.
    N Wojtek has a doctor's note for his flu.
    S Sadia produced the graphs.
    N The experiment measured how fast an enzyme works.
