- documents:
    - |
      Project Manager: Okay, um, so, the kettle. Costs first. We're at fourteen euros a unit and, uh, management wants twelve.
      Industrial Designer: Right, so the, the steel body is most of that. If we go to plastic we save about one fifty.
      Marketing: Mm, no, but the focus group hated plastic. Like, eight out of ten said it felt cheap.
      User Interface: Could we lose the display? Just have, I dunno, three lights?
      Industrial Designer: That's, yeah, that's two euros right there.
      Marketing: I can live with that. Nobody even mentioned the display.
      Project Manager: Good, so steel stays, display goes. What about the whistle sound?
      User Interface: I'd love it, but it needs a speaker, so.
      Project Manager: Let's, let's park that till next time. Can you mock up the lights by Thursday?
      User Interface: Friday's more realistic.
      Project Manager: Friday, fine. And I'll, uh, I'll ring the supplier about the handles.
  claims: |
    S The team decided to keep the steel body and drop the display to bring down the kettle's cost.
    C The team decided to switch to a plastic body and keep the display to bring down the kettle's cost.
    S Management's target is two euros below the current unit cost.
    C The kettle currently costs twelve euros a unit.
    S Marketing objected to plastic because most of the focus group found it cheap-feeling.
    C Marketing said that everyone in the focus group thought plastic felt cheap.
    S The user interface designer suggested replacing the screen with three indicator lights.
    C The idea of using three lights instead of a display came from Marketing.
    S According to the industrial designer, removing the display saves more than changing the body material would.
    C The industrial designer estimated that a plastic body would save two euros.
    S No decision was reached on the whistle sound.
    C The group approved adding a speaker for the whistle sound.
    S The mock-up of the lights is due on Friday.
    C The user interface designer agreed to mock up the lights by Thursday.
    S The project manager will contact the supplier about handles.
    N The project manager will ring the supplier to negotiate a discount on the handles.
    S The display did not come up in the focus group, according to Marketing.
    N The three lights will show different water temperatures.
    N The focus group consisted mainly of young professionals.
    S The meeting dealt with cutting the production cost of a kettle.
    N The team also discussed how the kettle should be packaged for retail.
- documents:
    - |
      Oksana: are you still ok to take Biscuit this weekend?
      Femi: ahh about that. my landlord's coming saturday and he doesn't know about the no-dogs thing being, um, flexible
      Oksana: 😩
      Femi: I can do sunday tho! and my sister might do saturday, haven't asked her yet
      Oksana: our train's at 7 on sat morning so I'd have to drop him friday night
      Femi: ok calling her now
      Femi: she says yes but only if he's had his flea stuff
      Oksana: did it last week!
      Femi: perfect. she's at 12 Alder Row, green door. I'll collect him from hers sunday morning
      Oksana: you're a star. bringing you back cheese
      Femi: not the blue one pls
      Oksana: lol noted. back monday around 6
  claims: |
    S Femi can't look after Oksana's dog on Saturday because the landlord is visiting.
    C Oksana can't keep the dog at home on Saturday because her landlord is visiting.
    S Femi's sister agreed to take Biscuit as long as he has had his flea treatment.
    C Femi's sister refused to take Biscuit because of fleas.
    S Biscuit was treated for fleas the previous week.
    C Oksana still needs to give Biscuit his flea treatment.
    S Femi will pick the dog up on Sunday morning.
    C Oksana will collect Biscuit from Femi's sister on Sunday morning.
    S Oksana's train leaves early on Saturday, so the dog has to be dropped off the night before.
    C Oksana's train leaves at 7 on Friday night.
    S Oksana promises to bring Femi some cheese.
    C Femi asks Oksana to bring back blue cheese.
    N Oksana is travelling to France for the weekend.
    S Oksana expects to be back on Monday.
    S Femi's sister lives at 12 Alder Row.
    C Femi gives 12 Alder Row as the landlord's address.
    N Femi's sister has looked after Biscuit before.
    N Oksana is taking the train to attend a friend's wedding.
    S Femi phoned the sister during the conversation to arrange Saturday cover.
    N Oksana will pay Femi's sister for the dog-sitting.
- documents:
    - |
      From: Marguerite Adeyemi
      To: Tobias Lindqvist
      Cc: Accounts Payable
      Subject: Invoice 7741 overdue

      Tobias, our invoice for the March catering ($8,460) is now 20 days late. Could you tell me when we can expect payment? If it isn't settled by 30 May we will have to add the 2% late fee.
    - |
      From: Tobias Lindqvist
      To: Marguerite Adeyemi
      Subject: RE: Invoice 7741 overdue

      Marguerite, my apologies. It was held because you billed for 180 guests, while our sign-in sheet shows 160. Nobody told you, which is our fault. Send a corrected invoice and I'll put it in the 24 May payment run.
    - |
      From: Marguerite Adeyemi
      To: Tobias Lindqvist

      The contract sets a minimum of 170, so I can't go down to 160. Revised invoice for 170 attached: $7,990. We'd still be glad to quote for your autumn conference.
  claims: |
    S Marguerite wrote to Tobias to chase a late payment for catering.
    C Tobias wrote to Marguerite to chase a late payment for catering.
    S Payment was held up by a mismatch between the billed headcount and the sign-in sheet.
    C The invoice was held because it was sent to the wrong department.
    S Tobias apologized and admitted that his side had failed to tell Marguerite about the problem.
    C Tobias blamed Marguerite for ignoring his earlier notice about the guest count.
    S Marguerite would not bill for only 160 guests, citing a contractual minimum.
    C Marguerite reissued the invoice for 160 guests, as the sign-in sheet showed.
    S The revised bill is $470 lower than the original.
    C The revised invoice comes to $8,460.
    S A late fee of 2% will apply if the bill is still unpaid after 30 May.
    C Marguerite warned that a 2% fee would be added unless the invoice was paid by 24 May.
    S Tobias offered to include a corrected invoice in the payment run on 24 May.
    N Tobias paid the revised invoice on 24 May.
    N Tobias accepted the contractual minimum of 170 guests.
    S Marguerite is interested in bidding for the autumn conference.
    N Marguerite's company has been hired to cater the autumn conference.
    S Accounts Payable was copied on the first email.
    N Twenty guests missed the March event because of bad weather.
    S The sign-in sheet recorded twenty fewer guests than were first billed.
- documents:
    - |
      Dr. Nakashima: What brings you in, Mr. Okoro?
      Patient: This cough. Three weeks now. No, sorry, it started before my daughter's birthday, so five.
      Dr. Nakashima: Bringing anything up? Any fever?
      Patient: No, it's dry. No fever. Worse at night.
      Dr. Nakashima: Do you smoke?
      Patient: Gave up twelve years ago. My wife still does, but out in the garden.
      Dr. Nakashima: I see we started you on ramipril two months back for your blood pressure. That can cause just this sort of cough. I can't be certain, though. Your chest sounds clear.
      Patient: I was worried about cancer. My father had it in the lung.
      Dr. Nakashima: I think that's unlikely, but I'll order an X-ray to be safe. Stop the ramipril and we'll try losartan, fifty milligrams, once a day. The cough may take a month to settle.
      Patient: Do I need antibiotics?
      Dr. Nakashima: No. Come back in six weeks.
  claims: |
    S Mr. Okoro has had a dry cough for about five weeks.
    C Mr. Okoro's cough began three weeks ago.
    S The patient denies fever and says the symptom is worse at night.
    C The patient reports a productive cough with night-time fever.
    S He is a former smoker whose wife still smokes.
    C Both Mr. Okoro and his wife have given up smoking.
    S The doctor suspects that a blood pressure drug may be behind the cough.
    C Dr. Nakashima is certain that ramipril caused the cough.
    S Plan: switch from ramipril to losartan 50 mg daily and get an X-ray.
    C Plan: stop losartan and start ramipril 50 mg daily.
    S The patient's father had lung cancer.
    N The patient's father died of lung cancer.
    S Although the doctor considers cancer unlikely, imaging will be ordered as a precaution.
    N The chest X-ray showed no abnormalities.
    S Mr. Okoro asked about antibiotics and was told he does not need them.
    C Dr. Nakashima prescribed a course of antibiotics at the patient's request.
    S Follow-up is in six weeks.
    C The doctor asked him to come back in a month.
    N Mr. Okoro's blood pressure has been well controlled on ramipril.
    N The patient had tried over-the-counter cough syrup without relief.
    S He has been on ramipril for about two months.
- documents:
    - |
      MAYOR HALLORAN: Item nine, the Birch Street parking garage. Ms. Devi.
      MS. DEVI (Public Works): Thank you. Staff recommends repair, at 3.1 million, over demolition and rebuilding, which would be roughly 11 million. Repair buys us, uh, about fifteen years. The top deck has been closed since January.
      COUNCILMEMBER ZAPATA: Would rates go up?
      MS. DEVI: Not under this proposal. It's funded from the parking reserve.
      COUNCILMEMBER WHITLOCK: I'm sorry, I think we're throwing good money after bad. That lot should be housing.
      MR. BAUM (public comment): I own the hardware store across the street, and my sales are off twenty percent this year. Please, just fix it.
      COUNCILMEMBER ZAPATA: I move the staff recommendation, with an amendment to add ten charging stalls.
      COUNCILMEMBER IONESCU: Second.
      CLERK: Motion carries five to two, Whitlock and the Mayor voting no.
  claims: |
    S The council voted 5-2 to repair the Birch Street garage.
    C The council unanimously approved repairing the Birch Street garage.
    S Rebuilding would cost more than three times as much as repair.
    C Staff recommended demolishing and rebuilding the garage for roughly 11 million.
    S Mayor Halloran opposed the motion.
    C Mayor Halloran voted with the majority.
    S Whitlock would rather see the site used for housing.
    C Zapata argued that the lot should become housing.
    N The mayor voted no because the lot should be used for housing.
    S Parking rates will not rise under the proposal, which draws on the parking reserve.
    C The repairs will be paid for by raising parking rates.
    S A local shop owner urged the council to fix the garage and reported a drop in sales.
    C Councilmember Baum said that sales at his store were up twenty percent.
    S The approved motion adds ten charging stalls.
    C Ionescu made the motion and Zapata seconded it.
    S Repairs are expected to extend the garage's life by around 15 years.
    N The top deck was closed in January after falling concrete damaged a car.
    N Repair work is to start in the spring.
    S Part of the garage has been out of use since January.
    N Ms. Devi said that a state grant would cover the charging stalls.
- documents:
    - |
      #checkout-incidents
      [09:12] priyamvada: card payments failing for ~30% of EU users since 08:50. US looks fine
      [09:14] joaquin: could be my tax service deploy? went out 08:45
      [09:15] priyamvada: roll it back pls
      [09:23] joaquin: rolled back. no change, so not me
      [09:31] hyun-woo: found it. TLS cert on one of the three EU gateway nodes expired. auto-renew job was switched off in the October migration
      [09:40] hyun-woo: renewed by hand, errors back to zero
      [09:42] priyamvada: thx. 412 failed orders total. @delphine can support email them?
      [09:44] delphine: yes, this afternoon. want to offer a voucher but need finance to ok it
      [09:45] priyamvada: I'll write the postmortem. hyun-woo pls turn auto-renew back on tomorrow. joaquin you can redeploy whenever
  claims: |
    S Root cause: an expired certificate on one EU gateway node.
    C Root cause: Joaquin's tax service deployment.
    S Rolling back the tax service did not fix the failures.
    C Errors dropped to zero as soon as the rollback finished.
    S The incident lasted about 50 minutes and affected 412 orders.
    C The outage hit about 30% of users in both the EU and the US.
    S Hyun-woo identified the problem and renewed the certificate manually.
    C Certificates had expired on all three EU gateway nodes.
    S Automatic renewal had been disabled during a migration in October.
    N Hyun-woo was the one who switched off auto-renew in October.
    S Delphine would like to give affected customers a voucher, subject to approval from finance.
    N Finance approved a voucher for the affected customers.
    S Priyamvada took on the postmortem.
    C Priyamvada assigned the postmortem to Hyun-woo.
    S Support had not yet emailed the affected customers at the time of the chat.
    C Auto-renew was turned back on at 09:40.
    S Joaquin initially suspected his own release.
    N Joaquin redeployed the tax service that afternoon.
    N The failed orders were worth around 20,000 euros.
    S Joaquin was cleared to deploy the tax service again.
- documents:
    - |
      Operator: Our first question is from Anneliese Roth at Calder Securities.
      Roth: Thanks. Can you unpack the margin decline? And is the dividend safe?
      Rashid Malouf, CFO: Sure. Gross margin was 38.2%, against 41% a year ago. About two-thirds of that is cocoa prices and the rest is freight. Revenue, as we said, grew 6% to $940 million, all of it price; volumes were actually down 1%. On the dividend, that's a board decision, but I see no reason to change it.
      Roth: And the reports that you're selling the biscuit unit?
      Grace Tillery, CEO: We don't comment on speculation. What I will say is that biscuits was our fastest-growing unit this quarter. We're holding our full-year revenue guidance, and we're trimming the earnings outlook to $2.10 a share from $2.25. The Monterrey plant should open in the third quarter, assuming permits come through.
  claims: |
    S Gross margin fell by nearly three percentage points year over year.
    C Gross margin improved to 41% from 38.2%.
    S The CFO attributed most of the margin decline to the cost of cocoa.
    C Malouf said freight accounted for two-thirds of the margin decline.
    S Revenue growth came entirely from higher prices, as volumes slipped.
    C Higher volumes lifted revenue 6% to $940 million.
    S Tillery declined to address reports of a sale of the biscuit business.
    C Tillery confirmed that the company is selling its biscuit unit.
    C The CEO denied the reports that the biscuit unit is for sale.
    S The company lowered its earnings forecast but left its revenue guidance unchanged.
    C The company cut both its revenue and its earnings guidance.
    S Malouf sees no reason to alter the dividend, though he noted that the board decides.
    N The board has voted to keep the dividend unchanged.
    S The opening of the Monterrey plant depends on permits.
    N The Monterrey plant will double the company's biscuit capacity.
    S An analyst from Calder Securities asked about margins and the dividend.
    N Malouf expects cocoa prices to ease next year.
    S No other unit grew faster than biscuits in the quarter.
    N Biscuits is the company's most profitable unit.
    S The per-share outlook was reduced by 15 cents.
- documents:
    - |
      Agent: Lumora Broadband, this is Kwabena.
      Caller: Hi, yeah, Ingrid Solheim. I've been charged eighty-nine pounds and my plan's thirty-four.
      Agent: Let me look. So the extra fifty-five is an engineer visit on the sixth.
      Caller: But he never came! I took the day off and sat there.
      Agent: Ah. You're right, the notes say the van broke down. I'm sorry. I've removed the charge, and the refund will take three to five working days.
      Caller: And what about my lost day?
      Agent: I can't cover lost wages, but I can put a twenty-five pound credit on your next bill.
      Caller: Fine. The line still drops every evening, by the way.
      Agent: I have Tuesday morning or Saturday afternoon.
      Caller: Saturday. And if nobody turns up this time, I'm cancelling.
      Agent: Understood. That's booked, free of charge.
  claims: |
    S Ingrid called because she was billed for an engineer visit that never happened.
    C Ingrid was charged because she was not at home when the engineer came.
    S The engineer missed the appointment owing to a vehicle breakdown.
    S Kwabena apologized and reversed the £55 charge.
    C Kwabena refunded the full £89.
    S The agent would not reimburse lost wages but offered a £25 bill credit.
    C The agent agreed to cover Ingrid's lost wages.
    C The £25 credit was offered by Ingrid as a compromise and rejected by the agent.
    S The customer's connection problem remains unresolved.
    C Ingrid says that her line drops every morning.
    S A free visit was scheduled for Saturday afternoon.
    C The new engineer visit is booked for Tuesday morning.
    S Ingrid threatened to leave if the next appointment is also missed.
    C Ingrid cancelled her contract during the call.
    S The refund should arrive within five working days.
    N The evening dropouts are caused by a faulty router.
    N This was Ingrid's third call about the charge.
    S Her usual plan costs £34.
    N Kwabena promised to call back after the visit to check on the line.
    N Ingrid chose Saturday because she has no annual leave left.
