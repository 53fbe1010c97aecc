- documents:
    - |
      Banker: Thistledown Bank fraud team, I'm Aurelio. Am I speaking with Ms. Kaplan-Oduro?
      Customer: Yes. My card just got declined at the pharmacy.
      Banker: That was us, we froze it. Can I run three payments by you? Forty-two dollars at a gas station, Monday.
      Customer: Mine.
      Banker: One dollar to a streaming site last night.
      Customer: No. Well, hang on, my son might have... no, he's shaking his head. No.
      Banker: And $1,260 at an electronics store in Miami, this morning.
      Customer: I'm in Ohio! I've never been to Miami.
      Banker: We blocked that one, so it never left your account. The dollar went through and I'll refund it. I'm cancelling the card. A new one takes five days, or a branch can print one today.
      Customer: I'll go in. How'd they get the number?
      Banker: We often never find out. Your PIN stays the same, but you'll need to update any automatic payments.
  claims: |
    S The customer's card was declined because the bank had frozen it.
    C The card was declined because the account had insufficient funds.
    S She recognized only one of the three transactions.
    C She disputed the forty-two dollar gas station charge.
    S Her son indicated that he had not made the streaming payment.
    C The one-dollar charge turned out to be her son's.
    S The bank stopped the largest payment before any money was lost on it.
    C Aurelio will refund $1,260 that was taken from her account.
    S Just one dollar was actually taken fraudulently, and it will be returned.
    S She chose to get a replacement card at a branch instead of waiting.
    C She opted to wait five days for a new card.
    S Aurelio could not tell her how the card number was obtained.
    N Her card was skimmed at the gas station.
    S Recurring payments will have to be updated.
    C She will have to choose a new PIN.
    C Ms. Kaplan-Oduro recently visited Miami.
    N Aurelio advised her to file a police report.
    N She was at the pharmacy to collect her son's prescription.
    S The existing card is being cancelled.
    N The Miami purchase was an attempt to buy a laptop.
- documents:
    - |
      Norrland Freight, third-quarter call

      CEO Birgitta Anand: Let me go by division. Road: revenue 410 million, up 3%, margin 6%. Sea: 290 million, down 18%, margin 9%. Air: 120 million, up 11%, margin 4%. Sea is about rates, not volume. We actually moved more containers than last year.
      Q (Tobiah Clarke, Ashgrove): The port strike?
      CFO Emeka Lund: Cost us about 7 million. We've filed an insurance claim but booked nothing for it.
      Q: Buybacks?
      Lund: We've completed 60 of the 100 million programme, and we're pausing the rest until the Baltic acquisition closes. That still needs competition clearance.
      Anand: And a personal note. Emeka retires in March after fourteen years. We've begun a search, inside and outside the company.
  claims: |
    S Road is Norrland's biggest division by revenue.
    C Sea brought in more revenue than any other division.
    S Air grew the fastest but had the thinnest margin.
    C Air had the highest margin of the three divisions.
    S Sea was the only division whose revenue fell.
    C Road revenue declined 3% to 410 million.
    S Sea revenue dropped because of lower rates, even though container volumes rose.
    C Anand attributed the fall in sea revenue to lower container volumes.
    S The port strike cost around 7 million, and no insurance recovery has been recorded.
    C The company booked a 7 million insurance payout for the strike.
    S The remaining 40 million of share repurchases is on hold.
    C Norrland has completed its 100 million buyback.
    S The Baltic deal is awaiting regulatory approval.
    C The Baltic acquisition closed during the quarter.
    S The finance chief is stepping down in March, and a search for a successor is under way.
    C Birgitta Anand announced that she will retire in March.
    N The port strike lasted nine days.
    N Growth in air freight was driven by online retail.
    N Lund will stay on as an adviser after retiring.
    S Both internal and external candidates are being considered for CFO.
    N The Baltic acquisition will be financed with new debt.
- documents:
    - |
      Nilufar: florist says peonies are out of season in october
      Graham: are those the round ones
      Nilufar: yes Graham. she suggested dahlias, 200 cheaper too
      Graham: sold
      Nilufar: rsvps: 74 yes, 11 no, 15 haven't answered. ALL 15 are your side
      Graham: I'll chase them this weekend
      Nilufar: and your uncle Rory wants to make a speech
      Graham: absolutely not. I'll tell him. he can do a reading
      Nilufar: a short one. also band or DJ? deposit's due tmrw
      Graham: I still want the band
      Nilufar: it's double
      Graham: what if I give up the vintage car
      Nilufar: ...ok deal. I'll pay the band tonight, you cancel the car
      Graham: how do we get there then
      Nilufar: my dad will drive us
  claims: |
    S The couple will use dahlias, as peonies won't be in season.
    C The couple chose peonies because they are 200 cheaper.
    S The florist proposed the substitute flowers.
    C Dahlias were Graham's suggestion.
    S Fifteen invitees, all on Graham's side, have yet to respond.
    C Eleven guests have not answered the invitation.
    S Graham promises to follow up with those who haven't replied.
    C Nilufar will chase the missing replies this weekend.
    S Uncle Rory may give a reading but not a speech.
    C Graham is happy for his uncle to make a speech.
    N Rory embarrassed the family with a speech at another wedding.
    S Graham gives up the vintage car so that they can have the band.
    C They went with a DJ to save money.
    S The band costs twice as much as a DJ.
    C Graham will pay the band and Nilufar will cancel the car.
    S Nilufar's father will provide the transport.
    N They will lose their deposit on the vintage car.
    N The venue holds a maximum of 90 guests.
    S So far 74 people have accepted.
    N Graham's friend plays drums in the band.
- documents:
    - |
      Handover, Ward 6, 19:00
      Outgoing (Sister Mbali): Bed two, Mr. Castellano, day one after his hip. He's been up with the frame once. Allergic to penicillin. Bed three, Mrs. Oyelowo, pneumonia, we've got her down from four litres of oxygen to two. She might go home Friday if she's off it by then.
      Incoming (Nurse Fintan): And four?
      Mbali: Mr. Pryce. He had a fall at two, in the bathroom. No injury, head scan was clear, but he's on hourly obs till midnight. I've rung his daughter. Bed five's Miss Zhou, nil by mouth from midnight, gallbladder in the morning. She hasn't signed the consent, she wants to ask the surgeon something.
      Fintan: Are we full strength tonight?
      Mbali: One assistant short. Agency's sending someone at ten, they say.
  claims: |
    S Mr. Castellano is recovering from a hip operation and has a penicillin allergy.
    C The patient in bed two is being treated for pneumonia rather than recovering from surgery.
    S Mrs. Oyelowo's oxygen has been halved.
    C Mrs. Oyelowo's oxygen was increased to four litres.
    S Her discharge on Friday depends on no longer needing oxygen.
    C Mrs. Oyelowo was discharged home before the handover.
    S Mr. Pryce was unhurt in a fall but is being checked every hour.
    C Mr. Pryce's scan showed a head injury.
    N Mr. Pryce fell because the bathroom floor was wet.
    S Mbali has informed Mr. Pryce's daughter.
    C Fintan still needs to make the first call to Mr. Pryce's daughter.
    S Miss Zhou must fast from midnight ahead of gallbladder surgery.
    C Miss Zhou has signed her consent form.
    S The patient in bed five has a question for the surgeon before she consents.
    N Miss Zhou is worried about the anaesthetic.
    S The night shift starts understaffed.
    C The agency worker has already arrived on the ward.
    N Mr. Castellano has been given morphine for pain.
    S The bed two patient has walked once with a frame.
    N An assistant called in sick with flu.
- documents:
    - |
      INTERVIEWER: Your second album took nine years. Why?
      KOA RENSHAW: I made it twice. The first version was on a laptop that got stolen in Naples. No backup. And honestly, thank goodness, it was terrible.
      INTERVIEWER: People assume "Harbour Light" is about your divorce.
      RENSHAW: I know they do. It's about my grandmother. She ran a ferry.
      INTERVIEWER: You've left your label.
      RENSHAW: They left me, let's be accurate. So I put it out myself, and it's sold more than the first one. Which is not saying much.
      INTERVIEWER: You produced it too?
      RENSHAW: No, that's Ines Valcourt. I play everything but the drums.
      INTERVIEWER: Any chance of the old band getting back together?
      RENSHAW: We had dinner. Nobody threw anything. That's all I've got for you.
      INTERVIEWER: And a tour?
      RENSHAW: Twelve dates, small rooms, all by train. I don't fly any more.
  claims: |
    S Renshaw had to remake the album after the original was lost in a theft.
    C Renshaw restored the stolen album from a backup.
    S The musician is glad that the first version was never released.
    C Renshaw regards the lost version as the better one.
    S "Harbour Light" was inspired by Renshaw's grandmother.
    C "Harbour Light" is about Renshaw's divorce.
    S Renshaw was dropped by the label and self-released the record.
    C Renshaw chose to walk away from the label.
    S The second album has outsold the debut.
    N The second album reached the top ten.
    S Ines Valcourt was the producer.
    C Renshaw played every instrument on the album, including the drums.
    S Renshaw did not confirm a reunion, saying only that the former bandmates had shared a meal.
    C Renshaw announced that the old band is re-forming.
    S The tour will visit small venues and involve no flying.
    N Renshaw gave up flying for environmental reasons.
    N The label dropped Renshaw over the long delay.
    N Valcourt played the drums on the record.
    S A dozen concerts are planned.
    C The laptop was stolen on a ferry in Lisbon.
- documents:
    - |
      From: Facilities (Leocadia Burr)
      To: All staff
      Subject: Office move

      We move to Canal House over the weekend of 8-9 February. Pack your crate by 3 pm on Friday the 7th. IT will move monitors; take laptops home. There are 40 parking spaces, down from 110, allocated by lottery.

      From: Samir Oyinlola
      To: Leocadia Burr
      I use a wheelchair. Am I really in a lottery? And will my adjustable desk come?

      From: Leocadia Burr
      To: All staff
      Subject: CORRECTION: Office move

      Two corrections. Six of the 40 spaces are reserved for disabled staff and are outside the lottery. I apologise for leaving that out. Also, the lifts have not passed inspection, so the move is now 22-23 February, with packing by the 21st. Specialist desks will be moved. All other furniture goes to a charity.
  claims: |
    S The move to Canal House was delayed by two weeks.
    C Staff will move to Canal House on 8-9 February.
    S The postponement is due to the lifts not having passed inspection.
    C The move was put back because of the shortage of parking.
    S The new office has 70 fewer parking spaces than the old one.
    C Canal House has 110 parking spaces.
    S Thirty-four spaces will be allocated by lottery.
    C All of the parking spaces will be allocated by lottery.
    S Samir, a wheelchair user, queried the parking arrangements.
    S Leocadia apologized for omitting the reserved spaces from her first email.
    C Samir apologized for misreading the first email.
    S Crates now need to be packed by 21 February.
    C IT will transport employees' laptops.
    S Ordinary furniture is being donated.
    C Specialist desks will be given to a charity.
    N Staff who miss out on parking will get a subsidized bus pass.
    N The company is moving to reduce its rent.
    N Six employees have applied for the reserved spaces.
    S Employees are not responsible for moving their own monitors.
    N The lifts will be inspected again on 14 February.
- documents:
    - |
      Tribunal hearing, day two
      Counsel for the claimant: Mr. Haverkamp, you dismissed Ms. Idowu on the fourth of May.
      Haverkamp: Her role was made redundant on the fourth, yes.
      Counsel: Nine days after she reported the falsified fridge logs.
      Haverkamp: I didn't know about her report then. It went to compliance.
      Counsel: You're copied on this email.
      Haverkamp: I get three hundred a day. I, I don't recall opening it.
      Counsel: How many others were made redundant?
      Haverkamp: At that site, none. Four elsewhere.
      Counsel: Any concerns about her performance?
      Haverkamp: None at all. She was very good.
      Counsel: I put it to you that you got rid of her for speaking up.
      Haverkamp: That's untrue. The restructure was drawn up in March.
      Judge Amoah: Is there a document showing that?
      Haverkamp: It was discussed verbally.
      Judge Amoah: I see. We'll resume at two.
  claims: |
    S Idowu lost her job nine days after reporting falsified records.
    C Idowu reported the fridge logs nine days after she was dismissed.
    S Haverkamp maintains that he was unaware of her report at the time.
    C Haverkamp admitted that he had read the email about her report.
    S He was copied on an email but says he doesn't remember opening it.
    S No one else at Idowu's site was made redundant.
    C Four of Idowu's colleagues at the same site also lost their jobs.
    S The witness spoke highly of her work.
    C Haverkamp cited poor performance as the reason for the dismissal.
    S Counsel accused Haverkamp of retaliation, which he denied.
    N Haverkamp dismissed Idowu for speaking up.
    S Haverkamp offered no written evidence that the restructure dated from March.
    C Haverkamp handed the judge a restructuring plan dated March.
    N Judge Amoah ruled in Idowu's favour.
    N The fridge logs were falsified by the site's night manager.
    S The judge asked whether the restructuring plan was documented.
    C It was the judge who put it to Haverkamp that he had punished her for speaking up.
    N Idowu is seeking reinstatement.
    S The hearing was adjourned until two o'clock.
    N Compliance investigated the report and upheld it.
- documents:
    - |
      #kitchen-managers
      Chef Odalric: fish guy shorted us. 8 bass instead of 20
      Paloma (FOH): we have 96 covers tonight incl the Wexler party of 14
      Chef Odalric: did Wexlers preorder bass?
      Paloma (FOH): 6 of them
      Chef Odalric: hold 6 for them, take it off the menu for everyone else. special is now mushroom risotto
      Paloma (FOH): same price?
      Chef Odalric: no, 22 not 31
      Teuila: dishwasher's leaking again. engineer can't come till monday
      Chef Odalric: can Benji stay late and hand wash
      Teuila: he can till 11, he's got college in the morning. I'll finish after that
      Paloma (FOH): also someone on table 9 at 8pm might be the Courier's critic. just a hunch, name looks fake
      Chef Odalric: treat them like anyone else
  claims: |
    S The fish supplier delivered twelve fewer bass than expected.
    C The restaurant received twenty bass when it had ordered eight.
    S Six portions are being reserved for a party that ordered in advance.
    C All fourteen members of the Wexler party preordered bass.
    S Other diners won't be able to order bass tonight.
    S The replacement special is a cheaper mushroom risotto.
    C The risotto will be sold for 31.
    S The dishwasher won't be looked at before Monday.
    C An engineer is coming to fix the dishwasher tonight.
    S Benji will wash up until 11, and then Teuila will take over.
    C Benji can't stay late at all because of college.
    S This is not the first time the dishwasher has leaked.
    S Paloma suspects, without being sure, that a critic has booked a table.
    N The Courier's critic dined at table 9 at 8 pm.
    C The chef ordered special treatment for table 9.
    N The supplier was short because storms kept the boats in port.
    N The Wexler party is celebrating an anniversary.
    N Odalric plans to find a new fish supplier.
    S The restaurant expects 96 diners this evening.
    C Teuila was the one who suspected a critic was coming.
