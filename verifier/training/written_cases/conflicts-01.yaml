- documents:
    - |
      A bus carrying farm workers overturned near Velmora on Tuesday morning, killing 11 people and injuring 23, the provincial police said.
  claims: |
    C Seven people died when the farm workers' bus overturned outside Velmora on Tuesday, and there were no other deaths, a hospital director told reporters.
    C The Velmora crash, in which a bus full of farm laborers rolled over late on Sunday night, has renewed calls for guardrails.
    N At least 20 people were hurt in the bus crash near Velmora, according to the ambulance service.
    N Four of those killed near Velmora belonged to the same family, the mayor said.
    N A bus overturned on the same road in 2019, killing six people and injuring 14.
    S Police said 11 people lost their lives and 23 were hurt when a farm workers' bus flipped near Velmora on Tuesday.
- documents:
    - |
      Harlund Foods said third-quarter revenue rose 8% to $412 million, helped by strong demand for frozen meals.
  claims: |
    C Shares of Harlund Foods slid on Thursday after the company posted a drop in third-quarter revenue.
    C Harlund Foods booked revenue of $468 million in the third quarter, ahead of analysts' estimates.
    N Third-quarter profit at Harlund Foods fell 12% to $31 million as packaging costs climbed.
    N Harlund Foods said second-quarter revenue rose 3% to $389 million.
    N Frozen meals brought in $170 million for Harlund in the third quarter, finance chief Odile Ngata said.
    C Harlund's third-quarter revenue grew just 2%, its slowest pace in three years.
- documents:
    - |
      Ilse Marchetti (born 4 March 1921 in Trieste) was an Italian sculptor best known for her bronze horses.
  claims: |
    C Born in Palermo to a family of stonemasons, the sculptor Ilse Marchetti began carving at the age of nine.
    C Marchetti, the sculptor of the famous bronze horses, was born in 1912 and studied in Vienna.
    N Her sister Lidia Marchetti, a painter, was born in Udine on 9 June 1924.
    N Marchetti did not work in bronze until 1950, having spent her twenties carving wood.
    N Ilse Marchetti grew up in Genoa, where her father ran a foundry.
    S The Italian sculptor Ilse Marchetti was born in Trieste on March 4, 1921.
- documents:
    - |
      The checkout outage on 12 May lasted 47 minutes and was caused by an expired TLS certificate on the payment gateway.
  claims: |
    C Engineers found that certificates played no part in the 12 May checkout outage, which came down to a full database disk.
    C Customers were unable to check out for more than three hours during the 12 May outage, the support team wrote.
    N The search outage on 19 May lasted 20 minutes and was caused by a bad deploy.
    N It took the on-call engineer 15 minutes to identify the expired certificate on 12 May.
    N No customer was charged twice during the 12 May incident.
    S An expired TLS certificate on the payment gateway took checkout down for just under 50 minutes on May 12.
- documents:
    - |
      Dunmarrow Rovers beat Castlereach 3-1 in Saturday's cup final, with Teo Akande scoring twice in the second half.
  claims: |
    C Castlereach lifted the cup on Saturday after overcoming Dunmarrow Rovers in front of 40,000 fans.
    C Teo Akande's hat-trick in Saturday's final earned him the player of the match award.
    C A 2-0 victory over Castlereach in Saturday's final gave Rovers their first trophy in a decade.
    N Castlereach led 1-0 at half-time in the final, through a header from Piet Sorvino.
    N Castlereach beat Dunmarrow Rovers 2-0 when the sides met in the league in October.
    N Akande did not have a single shot in the first half on Saturday.
- documents:
    - |
      The council voted 7-2 on Monday to approve the Alder Street bike lane, and construction is due to begin in April.
  claims: |
    C Cyclists left Monday's meeting disappointed after councillors threw out the Alder Street bike lane.
    C The Alder Street lane passed unanimously on Monday, after two hours of public comment.
    N The council voted 5-4 on Monday to reject a parking garage on Birch Avenue.
    N Councillor Renata Oyelaran voted against the Alder Street lane, saying that shops would lose customers.
    N Construction of the Alder Street bike lane is expected to finish in September.
    S Councillors backed the Alder Street bike lane by seven votes to two on Monday.
- documents:
    - |
      In a trial of 1,240 adults, the drug velotrexin lowered systolic blood pressure by an average of 9 mmHg compared with placebo.
  claims: |
    C The 1,240-person trial found that velotrexin had no effect on systolic pressure relative to placebo, disappointing its developer.
    C Against placebo, velotrexin cut systolic pressure by 19 mmHg on average across the trial, lead author Sunita Brandvold said.
    N Diastolic pressure fell by an average of 4 mmHg with velotrexin compared with placebo.
    N Velotrexin did not reduce the number of strokes during the trial.
    N Some 620 adults in the trial were given velotrexin.
    S More than 1,200 adults took part in a trial in which velotrexin beat placebo at lowering systolic blood pressure.
- documents:
    - |
      Quillon Systems named Amara Voss as its chief executive on Wednesday, replacing founder Derek Ishimoto, who is retiring.
  claims: |
    C Quillon Systems on Wednesday handed the sole chief executive job to Paulo Reinholt, a former airline boss.
    C Amara Voss is stepping down as Quillon's chief executive and will be succeeded by Derek Ishimoto, the company said Wednesday.
    N Quillon Systems named Paulo Reinholt as its chief financial officer on Wednesday.
    N Voss, 48, has run Quillon's cloud division since 2020 and will take over on 1 July.
    N Ishimoto said he would not be selling his 14% stake in the company.
    S Quillon's retiring founder, Derek Ishimoto, is being succeeded as CEO by Amara Voss.
- documents:
    - |
      The wildfire north of Pinecrest Gap had burned 14,000 acres by Friday evening and was 30% contained, fire officials said.
  claims: |
    C Crews had fully contained the blaze north of Pinecrest Gap by Friday morning and have held it since, allowing residents to return.
    C As of Friday evening the fire north of Pinecrest Gap had scorched a total of 41,000 acres, the governor's office said.
    N The fire north of Pinecrest Gap covered 6,000 acres on Wednesday and was 5% contained.
    N A separate fire near Lake Orrin has burned 900 acres and is 80% contained.
    N About 3,000 acres of the land burned near Pinecrest Gap is state forest.
    S By Friday evening, the blaze north of Pinecrest Gap had consumed about 22 square miles, officials said.
- documents:
    - |
      A jury on Thursday convicted former treasurer Malcolm Dray of fraud but acquitted him of money laundering.
  claims: |
    C Malcolm Dray walked out of court on Thursday cleared of all charges, hugging his lawyer on the steps.
    C Jurors found Dray guilty of both fraud and money laundering after deliberating for three days.
    C The jury could not reach a verdict on any count against Dray, and the judge declared a mistrial on Thursday.
    N Dray's deputy, Colette Amadi, was convicted of money laundering last year.
    N Dray's lawyer said that his client had not committed fraud and would appeal.
    N Dray, who faces up to ten years for fraud, will be sentenced on 3 November.
- documents:
    - |
      The Korrin Bridge, opened in 1934, is a 620-metre steel arch that carries road traffic across the Selva River.
  claims: |
    C Traffic first crossed the Korrin Bridge when it opened in 1952, after years of wartime delay.
    C The Korrin Bridge is a concrete suspension bridge rather than an arch, which makes it unique on the Selva.
    N Work on the Korrin Bridge began in 1929 and employed 800 men.
    N The bridge's main span measures 310 metres.
    N The Tavish Bridge, opened in 1971, carries rail traffic across the Selva River.
    S Since its opening in the 1930s, the steel Korrin Bridge has spanned the Selva.
- documents:
    - |
      Ticket 4821: the export button crashes the Android app in version 5.2. Priyanka reproduced it, and the fix shipped in 5.2.1.
  claims: |
    C No fix for the Android export crash in ticket 4821 has ever been released, according to the support lead.
    C Nobody has managed to reproduce the crash in ticket 4821, so it was closed without action.
    N The export button does not crash the iOS app in version 5.2.
    N The fix for ticket 4835, a login loop on Android, shipped in 5.2.3.
    N Tomasz wrote the patch for ticket 4821, a two-line null check.
    S Version 5.2.1 fixed the Android export crash that Priyanka had reproduced.
- documents:
    - |
      The central bank of Ostravia raised its key rate by a quarter point to 4.5% on Thursday, citing stubborn food inflation.
  claims: |
    C Ostravia's central bank left its key rate unchanged on Thursday, surprising most economists.
    C Thursday's half-point increase in Ostravia's key rate sent the currency to a six-month high.
    C Ostravia's key rate stands at 5.25% after Thursday's decision, the highest since 2008.
    N Ostravia's central bank held its key rate at 4.25% at its previous meeting.
    N Two of the nine policymakers wanted a half-point increase on Thursday.
    N Food inflation in Ostravia eased to 7.8% last month but remains far above target.
- documents:
    - |
      Novelist Hana Berglund died on Sunday at her home in Lisbon, aged 87, her publisher said.
  claims: |
    C Hana Berglund, who wrote 19 novels, died in a Stockholm hospital with her children at her side.
    C Tributes poured in for the novelist Hana Berglund, who has died at 78.
    N Berglund's husband, the poet Rui Calado, died in Porto in 2015, aged 82.
    N Her publisher announced the death on Tuesday and did not give a cause.
    N Berglund was born in Malmö and moved to Portugal in her forties.
    S Berglund was 87 when she passed away at home in the Portuguese capital on Sunday, according to her publisher.
- documents:
    - |
      Brightwell Motors is recalling 86,000 Corsair sedans because a faulty fuel pump can stall the engine. No injuries have been reported.
  claims: |
    C The Corsair fuel pump defect has been linked to reports of nine injuries, the safety regulator said.
    C Brightwell's fuel pump recall covers a total of 240,000 Corsair sedans built since 2021.
    N Brightwell has received 312 complaints of stalling and four reports of minor crashes.
    N About 19,000 of the recalled Corsairs were sold in Canada.
    N Last year Brightwell recalled 140,000 pickups because of faulty airbags, which injured six people.
    S A fuel pump flaw that may cause stalling has prompted Brightwell to call back 86,000 Corsairs.
- documents:
    - |
      Minutes: the committee agreed to move the annual gala from 6 June to 20 June. Farouk will book the venue.
  claims: |
    C The committee decided to keep the gala on its original date of 6 June, despite the clash with exams.
    C At the meeting the gala was brought forward by two weeks, so invitations must go out now.
    N The committee agreed to move the volunteer picnic from 4 July to 11 July.
    N Ingrid will book the band for the gala.
    N Two members said that they would have preferred 27 June for the gala.
    S The committee postponed the gala by a fortnight.
- documents:
    - |
      A magnitude 6.4 earthquake struck off the coast of Tanuva at 3:12 a.m. on Monday. No tsunami warning was issued.
  claims: |
    C A tsunami warning issued minutes after Monday's quake sent thousands of Tanuvans running to high ground.
    C The magnitude 6.4 quake hit Tanuva in the middle of Monday afternoon local time, when markets were crowded.
    C Monday's 6.4 quake was centered deep inland, beneath Tanuva's central mountains, seismologists said.
    N A magnitude 4.9 aftershock shook Tanuva at 7:40 a.m.
    N A tsunami warning was issued after the magnitude 7.5 earthquake off Tanuva in 2011.
    N The quake, at a depth of 35 kilometres, cracked walls but killed no one.
- documents:
    - |
      Verdane Capital agreed to buy the software maker Loomis Data for $2.3 billion in cash, the companies said on Monday.
  claims: |
    C Loomis Data is acquiring Verdane Capital under the deal announced on Monday, its largest purchase yet.
    C Verdane will pay for Loomis Data entirely in stock, and expects to close the deal by December.
    N Verdane Capital bought the software maker Pellix for $900 million in 2022.
    N Verdane's offer of $54 a share is 28% above Loomis Data's closing price on Friday.
    N Regulators have not yet approved the takeover of Loomis Data.
    S Loomis Data is to be sold to Verdane Capital in a cash deal worth more than $2 billion.
- documents:
    - |
      The dusky reed frog is found only in the highlands of Madagascar, where it breeds in temporary pools between November and February.
  claims: |
    C Wild populations of the dusky reed frog are widespread in Kenya and Tanzania, often near rice fields.
    C The dusky reed frog breeds exclusively in fast-flowing permanent streams, gluing its eggs to rocks.
    N The related golden reed frog is found only in the coastal lowlands and breeds all year.
    N Dusky reed frogs have not been recorded above 2,100 metres.
    N Females lay up to 200 eggs, most of them in January.
    S The dusky reed frog lives nowhere but upland Madagascar.
- documents:
    - |
      About 4,000 nurses at Saint Orla hospitals began a three-day strike on Wednesday after rejecting a 3% pay offer.
  claims: |
    C Saint Orla nurses accepted the 3% offer and called off Wednesday's walkout before it began, their union said.
    C The Saint Orla nurses' strike, which started on Monday, has forced hundreds of operations to be postponed.
    N The nurses' union is demanding a 9% raise.
    N Doctors at Saint Orla hospitals accepted a 3% pay offer and are not striking.
    N Some 600 nurses joined the picket line at the main Saint Orla campus.
    S Thousands of Saint Orla nurses walked out on Wednesday, having turned down a 3% raise.
- documents:
    - |
      Lucia Okonkwo won Sunday's mayoral election in Port Halden with 54% of the vote, defeating the incumbent, Bram Teller.
  claims: |
    C Bram Teller secured another term as Port Halden's mayor on Sunday, thanks to strong support in the suburbs.
    C Okonkwo took the Port Halden mayoralty on Sunday with only 41% of ballots cast, in a crowded field.
    C Okonkwo, the sitting mayor, saw off a challenge from political newcomer Bram Teller on Sunday.
    N Turnout in Port Halden's mayoral election was 61%.
    N Teller won the harbor district with 58% of the vote.
    N Teller defeated Okonkwo in the mayoral election four years ago.
- documents:
    - |
      The Aurelia-2 probe launched on 8 October from Cape Serrat and is expected to reach Jupiter's orbit in 2033.
  claims: |
    C Aurelia-2 has never left the ground, its October launch having been scrubbed over a valve leak.
    C The probe Aurelia-2 lifted off on 18 November, carrying nine instruments.
    N Aurelia-1 launched in March 2016 and reached Mars the following year.
    N Aurelia-2 is expected to fly past Venus in 2029.
    N The launch of Aurelia-2 had originally been planned for 2 October.
    S Aurelia-2 took off from Cape Serrat on October 8.
- documents:
    - |
      Police said the fire at the Marlowe textile warehouse was started deliberately, and a 34-year-old man has been arrested.
  claims: |
    C Police have concluded that the Marlowe warehouse fire was an accident caused by faulty wiring.
    C No one has been arrested over the blaze at the Marlowe textile warehouse, and detectives are appealing for witnesses.
    N The man held over the Marlowe fire has not been charged.
    N A 52-year-old security guard was treated for smoke inhalation.
    N Police said last month's fire at the Denby paper mill was accidental.
    S A man in his thirties was arrested after what police called arson at the Marlowe warehouse.
- documents:
    - |
      Unemployment in Calderia fell to 5.1% in August from 5.4% in July, the statistics office said.
  claims: |
    C Calderia's jobless rate climbed in August, adding to pressure on the government before the budget.
    C Official figures put Calderian unemployment at 6.3% in August, with factories shedding staff.
    N Youth unemployment in Calderia rose to 13.2% in August.
    N Economists had expected an August rate of 5.3%.
    N Unemployment in Calderia was 6.3% in August of last year.
    S Calderia's jobless rate dropped by 0.3 percentage points between July and August.
- documents:
    - |
      Directed by Yusuf Lindqvist, The Salt Orchard premiered at the Varenna festival in 2009 and grossed $48 million worldwide.
  claims: |
    C The Salt Orchard, directed solely by Mirela Costa, follows two sisters through a summer of drought.
    C With worldwide takings of under $10 million, The Salt Orchard never recovered its budget.
    C Audiences first saw The Salt Orchard at its 2013 premiere, where it drew a standing ovation.
    N The Salt Orchard earned $17 million in North America.
    N Mirela Costa wrote The Salt Orchard, which cost $12 million to make.
    N Lindqvist's next film premiered in 2013 and grossed $9 million worldwide.
- documents:
    - |
      Hackers stole the names and email addresses of 2.1 million Fenwick Air customers, but no payment card data was taken, the airline said.
  claims: |
    C Fenwick Air admitted that the thieves made off with credit card numbers as well as names and emails.
    C The Fenwick Air breach affected 350,000 customers in all, who will be offered free monitoring.
    N Some 350,000 of the affected Fenwick customers live in Ireland.
    N Hackers stole payment card data from 90,000 guests of the Ardent hotel chain.
    N Fenwick Air did not notice the intrusion for six weeks.
    S According to Fenwick Air, the breach exposed over two million customers' names and emails but not their cards.
- documents:
    - |
      The lease on the Canal Road office expires on 31 March, and the board has decided not to renew it.
  claims: |
    C Directors chose to renew the Canal Road lease for five more years, citing the cost of moving.
    C The current Canal Road lease runs until the end of October, facilities manager Wen Achterberg told staff.
    N The board has decided to renew the lease on the Dock Lane warehouse.
    N Staff will move out of Canal Road by 15 March.
    N The landlord had offered a 10% discount to renew the Canal Road lease.
    S The board will let the Canal Road lease lapse at the end of March.
- documents:
    - |
      Kenji Abara won the Lakeshore Marathon in 2:06:41, breaking the course record by 35 seconds.
  claims: |
    C Abara won at Lakeshore but missed the course record, blaming a headwind in the final miles.
    C Kenji Abara had to settle for second in the Lakeshore Marathon despite running 2:06:41.
    N Selam Varga won the women's race in 2:21:09, missing the course record.
    N Abara finished 52 seconds ahead of the runner-up.
    N Abara's time was not a personal best.
    S Abara set a Lakeshore course record, winning in under two hours and seven minutes.
- documents:
    - |
      Archaeologists have dated the wooden boat found at Skellin Marsh to about 1500 BC. It was carved from a single oak trunk.
  claims: |
    C The Skellin Marsh boat was built around AD 900, radiocarbon tests show, making it a relic of the Viking age.
    C Its builders assembled the Skellin Marsh boat from dozens of pine planks stitched with willow.
    N A paddle found at Skellin Marsh was carved from ash and dates to about 800 BC.
    N The nine-metre boat was found in 2018 by a farmer digging a ditch.
    N No tools or human remains were found with the boat.
    S The Skellin Marsh boat, made from one oak, is roughly 3,500 years old.
- documents:
    - |
      Tessaro Steel will close its Millbrook plant by December, cutting 950 jobs, because of high energy prices.
  claims: |
    C Tessaro Steel will keep Millbrook running for at least five more years, the company told unions.
    C The Millbrook shutdown will cost 2,400 jobs at the plant, which has made steel since 1908.
    C Energy prices had nothing to do with the Millbrook closure, which stems from a lost rail contract.
    N Tessaro will keep its Eastgate plant open and add 120 jobs there.
    N Union leader Gwen Adeyemi said another 2,400 jobs at local suppliers could be at risk.
    N Nearly 1,000 people will lose their jobs at the Millbrook plant, the town's largest employer.
