- documents:
    - |
      HOST: My guest is Ysolde Marchetti, who last year rowed alone across the Indian Ocean. Ninety-one days.
      MARCHETTI: Ninety-four. I'd hoped for eighty.
      HOST: And you'd been a rower all your life?
      MARCHETTI: God, no. I was a dentist. I first sat in a boat at forty-two, after my brother dared me.
      HOST: The papers said a shark attacked the boat.
      MARCHETTI: They did say that. A shark followed me for an afternoon and never touched it. The real trouble was the water maker. It died on day sixty, and I had to pump by hand two hours a day.
      HOST: Did you think of quitting?
      MARCHETTI: Every morning. But I'd have had to abandon the boat, and it was borrowed.
      HOST: You raised money, too.
      MARCHETTI: About sixty thousand for a children's hospice.
      HOST: The Pacific next?
      MARCHETTI: My husband says no. I say maybe. First I have to finish the book.
  claims: |
    S Marchetti's solo crossing took 94 days, two weeks longer than she had hoped.
    C Marchetti crossed the Indian Ocean in 91 days.
    S She worked as a dentist and did not take up rowing until her forties.
    C Marchetti has been a rower all her life.
    S A dare from her brother got her into the sport.
    C She first got into a boat after her husband dared her.
    S Marchetti disputed press reports of a shark attack.
    C A shark attacked her boat during the crossing.
    S Her main difficulty was the failure of the water maker.
    N The water maker failed because salt had corroded its wiring.
    S She thought about giving up daily but did not want to abandon a boat that was not hers.
    C Marchetti says she never considered quitting.
    N She had borrowed the boat from her brother.
    S The voyage raised roughly sixty thousand for charity.
    S She has not ruled out rowing the Pacific.
    C Marchetti announced that she will definitely row the Pacific next, with her husband's backing.
    C Her book has already been published.
    N She was the oldest woman to complete the crossing.
    S The guest corrected the host about the length of the trip.
    N She chose the hospice because it had cared for her niece.
- documents:
    - |
      Family 🏠
      Mum: Who's coming for Grandad's 90th on the 14th?
      Tariq: me + Noor. not the kids, they've got a swim gala
      Leila: I'm on shift till 3, can be there by 5
      Mum: Lunch is at 1 love
      Leila: then save me cake
      Dad: I could move it to dinner?
      Mum: No, he's asleep by 7. Lunch stays.
      Tariq: present ideas? I was thinking a tablet
      Leila: he never used the last one. photo book?
      Tariq: ok better. I'll pay if you make it
      Leila: deal. everyone send me pics by sunday
      Mum: And NOT a word to him about Auntie Samira flying in from Toronto. He knows about the lunch but not that.
      Dad: I'm getting her from the airport on the 13th
  claims: |
    S The family is planning a lunch for Grandad's ninetieth birthday.
    C The family moved Grandad's birthday meal to the evening.
    S Tariq is coming with Noor, but the children have a swimming event.
    C Tariq will bring Noor and the kids.
    S Leila will be late because of work.
    C Leila can't come at all on the 14th.
    S Mum rejected Dad's offer to make it a dinner, since Grandad goes to sleep early.
    C Mum suggested moving the meal to dinner, but Dad said no.
    S They settled on a photo book rather than a tablet.
    C Leila will pay for the photo book and Tariq will put it together.
    S Leila wants everyone's pictures by Sunday.
    S Samira's visit is being kept secret from Grandad.
    C The lunch is a surprise that Grandad knows nothing about.
    S Dad will collect Samira the day before the party.
    N Samira has not seen Grandad for several years.
    N Leila works as a nurse and is on shift until 3.
    S According to Leila, Grandad never used his previous tablet.
    N Tariq bought Grandad his last tablet.
    N Mum is baking the cake herself.
    S Tariq's first idea for a gift was a tablet.
- documents:
    - |
      SENATOR ABERNATHY: Mr. Vasquez-Thorne, when did your company first learn the valves were cracking?
      MR. VASQUEZ-THORNE: I personally learned in August, Senator.
      SENATOR ABERNATHY: That's not what I asked. I have an engineer's memo here dated February.
      MR. VASQUEZ-THORNE: That memo went to a plant manager. It never reached headquarters, and it should have.
      SENATOR ABERNATHY: Did anyone order it buried?
      MR. VASQUEZ-THORNE: Absolutely not.
      SENATOR OYELARAN: You recalled 210,000 heaters in October. How many are fixed?
      MR. VASQUEZ-THORNE: About 84,000. We hope to be done by June.
      SENATOR OYELARAN: Inspector, have the valves caused fires?
      INSPECTOR CHAU: We have seventeen fires in homes with these heaters. We've confirmed the valve as the cause in four. The rest are open. No deaths, thankfully.
      SENATOR OYELARAN: Will you give back your bonus, sir?
      MR. VASQUEZ-THORNE: That's a matter for the board. I will provide the internal report within thirty days.
  claims: |
    S Vasquez-Thorne testified that he did not learn of the cracking until August.
    C Vasquez-Thorne admitted that he read the engineer's memo in February.
    S Senator Abernathy confronted the witness with a memo from February.
    C Senator Oyelaran produced an engineer's memo dated February.
    S The witness conceded that the memo ought to have reached headquarters.
    S He denied that anyone had ordered the memo suppressed.
    N A plant manager buried the memo to protect production targets.
    S Fewer than half of the recalled heaters have been repaired.
    C The company has fixed all 210,000 recalled heaters.
    S Only four of the seventeen fires have so far been traced to the valve.
    C Inspector Chau confirmed that the valves caused seventeen fires.
    C The valve has been ruled out in the remaining thirteen fires.
    S Nobody has died in the fires, the inspector said.
    N Nobody was injured in the fires, the inspector said.
    S Asked about returning his bonus, the executive deferred to the board.
    C Vasquez-Thorne pledged to give back his bonus within thirty days.
    S He committed to handing over an internal report.
    N The engineer who wrote the memo has since left the company.
    S The company hopes to finish the repairs by June.
    N The senators plan to introduce a bill on heater safety.
- documents:
    - |
      Interviewer (Bronwen Achterberg): So, you're at Pellam Freight now?
      Candidate (Dmitri Osei): Until last month, actually. They closed the Leeds depot. Four years there, the last two as shift supervisor, with eighteen people.
      Achterberg: Something you're proud of?
      Osei: We cut picking errors by a third. It was my colleague's idea, to be fair, colour-coding the aisles, but I ran the rollout.
      Achterberg: We use Stockwise here. Know it?
      Osei: I've seen a demo, never used it. I do have a forklift licence, though it runs out in May.
      Achterberg: The job's nights, four on, four off. It pays thirty-six.
      Osei: Nights are fine. I was hoping for forty.
      Achterberg: I might get to thirty-eight, I'd have to ask. When could you start?
      Osei: Straight away.
      Achterberg: Good. I've two more people to see, and you'll hear by Wednesday.
  claims: |
    S Osei left Pellam Freight last month when its Leeds depot shut.
    C Osei currently works for Pellam Freight.
    S He supervised a team of eighteen for two years.
    C He spent four years as a shift supervisor at Pellam Freight.
    S Osei credited a colleague with the colour-coding idea that he implemented.
    C Osei came up with the idea of colour-coding the aisles.
    S The candidate has no hands-on experience with Stockwise.
    C The candidate used Stockwise daily in his last job.
    S His forklift licence is still valid but expires in May.
    N He has booked a course to renew his forklift licence.
    S Osei is willing to work nights but wants more than the stated pay.
    C Achterberg made a firm offer of thirty-eight.
    S Achterberg would need approval to raise the salary.
    N Osei said he would accept thirty-eight.
    S Availability: immediate.
    S Other candidates are still to be interviewed.
    C Osei was the last candidate that Achterberg had to see.
    N Achterberg considers Osei the strongest applicant so far.
    N The Leeds depot closed after losing a major contract.
    S Picking errors fell by about 33% at his former workplace.
- documents:
    - |
      Ticket #58213 | Priority: High | Status: Waiting on customer
      Requester: Calloway Nwosu (Ferngate Clinics)

      Nwosu, Mon 10:02: Since Friday's update, PDF exports come out blank for reports over 50 pages. CSV is fine. We need the PDFs for an audit on the 19th.

      Mei-Ling (Support), Mon 11:30: Sorry about this. I reproduced it in our test account. As a workaround, please export in ranges of under 50 pages. Escalating to engineering.

      Nwosu, Mon 14:15: That works, but we have 200 reports. Not practical.

      Arvid (Engineering), Wed 09:05: The renderer hits a 30-second timeout. I've raised it to 120 seconds for your account only. A permanent fix is planned for version 6.4, with no date yet. Could you retry and confirm?
  claims: |
    S Long reports have been exporting as empty PDFs since an update on Friday.
    C Both PDF and CSV exports come out blank.
    S The customer needs the files for an upcoming audit.
    N The audit was postponed because of the export problem.
    S Mei-Ling was able to replicate the bug and passed it to engineering.
    C Support could not reproduce the problem in its test account.
    S Nwosu found the workaround effective but impractical for 200 reports.
    C Nwosu reported that exporting in smaller ranges did not work.
    S Arvid traced the failure to a renderer timeout.
    C Arvid raised the timeout to 120 seconds for all customers.
    S The timeout on Ferngate's account was quadrupled.
    C Mei-Ling increased the timeout on Monday.
    S A permanent fix has not been released.
    C The bug was permanently fixed in version 6.4.
    N Version 6.4 will ship before the audit on the 19th.
    S The ticket is awaiting the customer's confirmation.
    C The ticket was closed after Nwosu confirmed the fix.
    N Several other customers have reported the same blank exports.
    S Engineering replied two days after the ticket was opened.
    N Friday's update introduced a new charting library that slowed the renderer.
- documents:
    - |
      Grad B: So I, I reran it with the, um, the new microphones, and the error rate went from twenty-two to nineteen.
      Professor A: Huh. On everything?
      Grad B: No, just the, just the read speech. The conversational stuff actually got a bit worse.
      Postdoc C: Could be the room, though. They were, uh, they were drilling next door that week.
      Professor A: Mm-hmm. So we don't know.
      Grad B: We don't know.
      Professor A: OK. I mean, I wouldn't put it in the paper yet. When's the deadline?
      Postdoc C: The ninth. They extended it from the second.
      Grad D: I could record another, like, five speakers over the weekend? If we can pay them.
      Professor A: There's money, yeah, do that. And, and who's got the transcripts?
      Postdoc C: The agency sent back half. The rest is, um, supposedly Monday.
      Grad B: Also the disk is full again.
      Professor A: Delete my old stuff, I don't care. I'm not buying another one.
  claims: |
    S With the new microphones, errors fell on read speech but rose slightly on conversational speech.
    C The new microphones lowered the error rate on all types of speech.
    S The error rate on read speech improved by three points.
    C The error rate on conversational speech dropped from twenty-two to nineteen.
    S Postdoc C raised construction noise as a possible explanation.
    C The group established that drilling next door caused the worse results.
    S The professor advised against including the result in the paper for now.
    C Professor A wanted the result added to the paper right away.
    S The submission deadline was pushed back by a week.
    C The paper is due on the second.
    S Grad D volunteered to record more speakers, and the professor confirmed that funds were available.
    C Grad B offered to record five more speakers over the weekend.
    N The extra speakers will be recruited from among undergraduates.
    S Only half of the transcripts have come back so far.
    N Postdoc C complained that the agency's transcripts were full of mistakes.
    S Professor A refused to buy a new disk and told the group to clear out old files.
    C The professor agreed to buy another disk.
    N The new microphones were more expensive than the old ones.
    S The remaining transcripts are supposed to arrive on Monday.
    N Postdoc C will write the paper's introduction.
- documents:
    - |
      Call notes, transcribed
      Rep (Soledad Ferreira, Tallybird): How are you doing payroll today?
      Prospect (Angus Mbeki, Harbour Bakeries): Spreadsheets, mostly. Sixty staff over four shops. Takes my wife two days a month.
      Ferreira: Our Standard plan's six dollars a head per month. Plus is nine, and that adds scheduling.
      Mbeki: Scheduling we've got covered. Does it talk to our tills? We're on Cashwell.
      Ferreira: Not yet. It's on the roadmap for next year, but I can't promise. You can upload a file meanwhile.
      Mbeki: Hm. Wagely quoted us five.
      Ferreira: I can't match that, but I'll waive the four-hundred-dollar setup if you sign by month end.
      Mbeki: I'm not signing anything until Thandi's seen it. She's the one who'd use it.
      Ferreira: Of course. A demo for you both, Thursday at two?
      Mbeki: Make it four, after the ovens are off.
  claims: |
    S Harbour Bakeries handles payroll for 60 employees largely in spreadsheets.
    C Harbour Bakeries currently runs its payroll on Wagely.
    S Mbeki's wife spends two days each month on payroll.
    C Mbeki himself spends two days a week on payroll.
    S Mbeki sees no need for the scheduling feature.
    C The Standard plan includes scheduling for six dollars a head.
    S Tallybird does not currently integrate with the bakery's tills.
    C Ferreira guaranteed a Cashwell integration by next year.
    S A competitor quoted a lower price than Tallybird's Standard plan.
    C Ferreira agreed to match Wagely's price.
    S The setup fee will be dropped provided that the bakery signs before the month is out.
    C Mbeki signed up for the Standard plan on the call.
    S Mbeki won't commit before Thandi has seen the product.
    S Next step: a demo on Thursday at four.
    C The demo was set for Thursday at two.
    N Wagely already integrates with Cashwell tills.
    N Harbour Bakeries plans to open a fifth shop.
    S The Standard plan would cost the bakery $360 a month.
    N Ferreira offered a thirty-day free trial.
    N The spreadsheets have led to several payroll mistakes.
- documents:
    - |
      Ravi: did you hear about Colette and Jonas
      Wanjiru: no?? what
      Ravi: apparently they're moving to Lisbon. Pim told me, so, pinch of salt
      Wanjiru: I literally had coffee with her yesterday. It's only Jonas going, for 3 months, for work. She's staying here
      Ravi: lol classic Pim
      Wanjiru: she's looking for someone to rent the spare room while he's away actually
      Ravi: wait how much? my lease ends in april
      Wanjiru: 550 I think, not sure if that includes bills
      Ravi: I pay 800 now 😭 can you ask her?
      Wanjiru: ask her yourself you coward
      Ravi: I still haven't given back her drill
      Wanjiru: it's been a YEAR
      Ravi: fine. I'll take it round tonight and ask
  claims: |
    S Wanjiru corrects a rumour that Ravi heard from Pim.
    C Colette and Jonas are both moving to Lisbon.
    S Jonas is going to Lisbon on his own for three months of work.
    C Colette is going away for three months while Jonas stays behind.
    S Wanjiru saw Colette the day before.
    C Ravi had coffee with Colette yesterday.
    S Ravi is interested in Colette's spare room, as his lease is ending in April.
    N Ravi's landlord has refused to renew his lease.
    S Wanjiru thinks the rent is 550 but doesn't know whether bills are covered.
    C Wanjiru is sure that the 550 includes bills.
    S The room would probably be cheaper than Ravi's current place.
    S Wanjiru declines to ask Colette on Ravi's behalf.
    C Wanjiru agrees to ask Colette about the room for Ravi.
    S Ravi has had Colette's drill for a year.
    C Colette borrowed Ravi's drill and never returned it.
    S Ravi plans to return the drill tonight and ask about the room.
    N Colette has agreed to rent the room to Ravi.
    N Colette is annoyed with Ravi about the drill.
    N Pim heard the news from Jonas's boss.
    C Ravi fully trusts Pim's version of the story.
