- documents:
    - |
      A gas explosion tore through an apartment block in Rudava shortly before dawn on Friday, killing five residents, the emergency ministry said.
  claims: |
    C Firefighters were still combing the rubble in Rudava after Friday's gas blast, which struck the apartment block at about 6 p.m. as families sat down to dinner.
    C Regional governor Pavel Anand said 14 residents were killed in the Rudava apartment explosion and declared a day of mourning.
    N Regional governor Pavel Anand said 14 residents were injured in the Rudava apartment explosion and declared a day of mourning.
    N Two children were among the dead in Rudava, a neighbor told local television, adding that she had smelled gas for days.
    N The nine-story block, built in 1974, had never had its gas pipes replaced, according to city records.
    S Five people who lived in a Rudava apartment building died in a gas blast early on Friday, according to the emergency ministry.
- documents:
    - |
      Electric truck maker Voltaire Haulage delivered 4,300 vehicles in 2025, up from 2,900 a year earlier.
  claims: |
    C Voltaire Haulage, whose deliveries shrank in 2025, is seeking fresh capital from investors in the Gulf, two people familiar with the matter said.
    C The Ohio-based company handed over 7,100 trucks to customers in 2025, chief executive Imogen Park told analysts.
    N The Ohio-based company built 5,100 trucks in 2025, chief executive Imogen Park told analysts.
    N Voltaire Haulage, which has never turned a profit, aims to deliver a total of 7,100 trucks in 2026.
    N Fourth-quarter deliveries at Voltaire slipped to 950 from 1,200 in the third quarter of 2025.
    S Voltaire Haulage's deliveries grew by almost half in 2025.
- documents:
    - |
      Composer Emeric Dalca wrote his Third Symphony in Paris in 1908 and dedicated it to his teacher, Augustin Roy.
  claims: |
    C Dalca's Third Symphony, composed during a stay in Buenos Aires in 1921, is scored for a large orchestra with two harps.
    C The Third Symphony is dedicated to Augustin Roy, who was Dalca's pupil and never his teacher.
    N Dalca's Fourth Symphony, composed during a stay in Buenos Aires in 1921, is dedicated to his wife.
    N The Third Symphony was first performed in Brussels in 1910, to a half-empty hall.
    N Roy never heard the symphony, having gone deaf some years earlier.
    S Dalca's teacher Augustin Roy is the dedicatee of the Third Symphony, written in the French capital.
- documents:
    - |
      The planning board postponed its decision on the Harrow Quay hotel until 14 May, after residents raised concerns about traffic.
  claims: |
    C Developers celebrated after the planning board gave the 180-room Harrow Quay hotel final approval at the same meeting where residents complained about traffic.
    C Board chair Simone Achebe said the hotel decision had been put off until 9 July so that a traffic study could be done.
    N Board chair Simone Achebe said a traffic study for the hotel would be ready by 30 April.
    N The planning board approved a 40-unit housing scheme on Mill Lane at the same meeting.
    N The developer said that the hotel would add only 60 car trips a day and would not worsen congestion.
    S Residents voiced worries about traffic, and the board deferred its ruling on the Harrow Quay hotel to mid-May.
- documents:
    - |
      Driver Nico Valtieri won Sunday's Grand Prix of Almeria from eighth on the grid, finishing 2.3 seconds ahead of teammate Jonas Ekwueme.
  claims: |
    C Starting from pole position, Valtieri took his fifth win of the season at Almeria on Sunday.
    C Ekwueme held off his teammate Valtieri to win at Almeria on Sunday, cutting the championship gap to nine points.
    C Valtieri crossed the line at Almeria more than half a minute clear of Ekwueme, who struggled with his tires.
    N Starting from pole position, Ekwueme led the first 41 laps at Almeria.
    N Valtieri, who had never won at Almeria before, now leads the championship by 19 points.
    N Third-placed Remy Sato finished more than half a minute behind the winner.
- documents:
    - |
      The vaccine was 78% effective at preventing severe dengue in children, according to results published on Wednesday.
  claims: |
    C Wednesday's paper put the shot's efficacy against severe dengue in children at 45%, below the threshold that regulators had set.
    C Vaccinated children were just as likely as others to develop severe dengue, the results published on Wednesday show.
    N Wednesday's paper put the shot's efficacy against mild dengue at 45%.
    N The vaccine has not been tested in adults over 60, said Dr. Thandiwe Roos, who led the trial.
    N A rival vaccine was 61% effective at preventing severe dengue in a study published last year.
    S Results out on Wednesday show that the vaccine cut children's risk of severe dengue by more than three-quarters.
- documents:
    - |
      Furniture chain Oakhaven filed for bankruptcy protection on Monday with $640 million in debt, but said its 210 stores would stay open.
  claims: |
    C Oakhaven said in Monday's announcement that it would shut all of its stores immediately, leaving 6,000 staff out of work.
    C The retailer, whose debts add up to $1.9 billion, blamed a slump in home sales in its court filing on Monday.
    N The retailer, whose annual sales add up to $1.9 billion, blamed a slump in home sales in its court filing on Monday.
    N Oakhaven owes $85 million to its largest supplier, court papers show.
    N Rival chain Nestwell filed for bankruptcy in March and closed all of its stores.
    S Oakhaven sought protection from creditors on Monday while pledging to keep its shops trading.
- documents:
    - |
      The village of Ennisbrack lies on the east bank of the River Tay-Mor and had a population of 1,284 at the 2021 census.
  claims: |
    C Ennisbrack, home to 3,900 people according to the 2021 census, is known for its annual horse fair.
    C Set on the river's west bank, Ennisbrack grew up around a ford and a corn mill.
    N Ennisbrack, home to 3,900 people according to the 1841 census, is known for its annual horse fair.
    N Set on the river's west bank, neighboring Kilvarra grew up around a ford and a corn mill.
    N Ennisbrack has had no railway station since 1963.
    S The 2021 census counted nearly 1,300 residents in Ennisbrack.
- documents:
    - |
      Journalist Samira Holt was released on Wednesday after 14 months in detention and has flown home to Toronto.
  claims: |
    C Holt, who spent three years behind bars before Wednesday's release, thanked supporters in a short statement.
    C Press freedom groups say Samira Holt is still in her cell, after a release expected on Wednesday fell through.
    N Holt's interpreter, Yusef Darr, is still in his cell, press freedom groups say.
    N Holt, who spent the first three months in solitary confinement, thanked supporters in a short statement.
    N The foreign ministry said that no ransom was paid and no prisoners were exchanged.
    S After more than a year in custody, Holt was freed on Wednesday and returned to Toronto.
- documents:
    - |
      The memory leak was introduced in build 812 by a change to the image cache, and Ravi reverted that change on Tuesday.
  claims: |
    C Bisecting showed that the leak first appeared in build 790, according to a comment from QA.
    C The image cache change behind the leak was reverted on Friday by Annika, who also added a regression test.
    N The image cache change behind the leak was written by Annika, who has since added a regression test.
    N QA saw no leak in build 811 after running it for 48 hours.
    N The leak consumed about 200 MB an hour and only showed up on tablets.
    S On Tuesday Ravi rolled back the image cache change that had caused the leak.
- documents:
    - |
      Crude oil rose 3% to settle at $84.10 a barrel on Monday after a pipeline outage in Norland.
  claims: |
    C Crude settled lower on Monday as traders shrugged off the Norland pipeline outage and focused on weak demand.
    C Monday's settlement of $91.50 a barrel was crude's highest since October, brokers said.
    N Crude touched $85.60 during Monday's session before giving up some of its gains.
    N Natural gas settled lower on Monday as traders focused on mild weather.
    N Oil is still down 11% since the start of the year.
    S A Norland pipeline outage preceded Monday's 3% gain, which left crude just above $84.
- documents:
    - |
      Explorer Matthias Oake reached the summit of Kanchar on 29 May 1956 with the guide Pemba Dorje, making the first ascent.
  claims: |
    C Oake stood alone on top of Kanchar on his 1956 first ascent, his guide having turned back with frostbite.
    C Kanchar was first climbed in 1938, by a Swiss party that approached from the north.
    N Kanchar was first attempted in 1938, by a Swiss party that approached from the north.
    N Oake had turned back 300 metres below the summit in 1954.
    N The first winter ascent of Kanchar was made in February 1984 by a Polish team.
    S Nobody had climbed Kanchar before Oake and Pemba Dorje did so in late May 1956.
- documents:
    - |
      The city will close Fairmont Bridge to all traffic for six weeks starting 7 July, to replace corroded bearings.
  claims: |
    C One lane of Fairmont Bridge will stay open to cars throughout this summer's bearing work, the transport department said.
    C Commuters face six months of detours when the Fairmont Bridge closure begins in July.
    C The Fairmont closure for bearing replacement begins on 21 August, a city spokeswoman said.
    N The nearby Union Bridge will stay open throughout the work, the transport department said.
    N The 64 bearings, which have never been replaced, will cost $3.8 million in all.
    N Bus routes 7 and 21 will be diverted, adding about 15 minutes to journeys.
- documents:
    - |
      Philanthropist Beatrix Oduya has given $50 million to Linden Children's Hospital to build a cancer center.
  claims: |
    C Oduya's $15 million gift for a cancer center is the largest in the hospital's history, its president said.
    C Linden Children's Hospital said Oduya's $50 million is earmarked for a new heart surgery wing rather than for cancer care.
    N The cancer center will cost a total of $140 million and open in 2030, the hospital's president said.
    N Oduya gave $15 million to the city's art museum two years ago.
    N Oduya asked that the building not carry her name.
    S A $50 million donation from Beatrix Oduya will go toward a cancer center at Linden Children's Hospital.
- documents:
    - |
      The tanker Meridian Star ran aground off Point Lisle on Saturday, spilling about 800 tonnes of fuel oil.
  claims: |
    C The hull of the Meridian Star held and not a drop of oil escaped, the coast guard said after Saturday's grounding.
    C Volunteers are cleaning beaches after some 12,000 tonnes of fuel oil poured from the grounded Meridian Star.
    N The Meridian Star was carrying some 12,000 tonnes of fuel oil when it struck the reef.
    N None of the 24 crew was hurt, the coast guard said after Saturday's grounding.
    N Volunteers have so far collected only 150 tonnes of oil from beaches near Point Lisle.
    S Roughly 800 tonnes of fuel oil leaked when the Meridian Star grounded on Saturday.
- documents:
    - |
      Senator Lyle Navarro announced on Tuesday that he will not seek re-election next year, ending a 24-year career in the chamber.
  claims: |
    C Navarro launched his campaign for another Senate term on Tuesday, telling supporters that he had unfinished business.
    C Navarro, a first-term senator, said Tuesday that he wanted more time with his grandchildren.
    N Navarro, 76, said Tuesday that he would serve out the rest of his term.
    N Senator Grace Tillery announced on Tuesday that she will seek re-election next year.
    N Navarro spent six years as a mayor before coming to the Senate, and never lost an election.
    S After 24 years in the Senate, Navarro is not running again, he said on Tuesday.
- documents:
    - |
      The gray-backed petrel population on Skua Island has tripled to 9,000 pairs since rats were eradicated in 2012.
  claims: |
    C Petrel numbers on Skua Island have kept falling since the rats were removed, puzzling conservationists.
    C Skua Island was cleared of rats in 1995, in an operation that used helicopters to drop bait.
    N Skua Island was cleared of feral cats in 1995, in an operation that took three winters.
    N Petrel numbers on nearby Gannet Rock, where rats remain, have kept falling.
    N Worldwide, there are only about 25,000 pairs of gray-backed petrels.
    S Skua Island has three times as many gray-backed petrels as it had when its rats were wiped out.
- documents:
    - |
      The finance committee approved a marketing budget of $420,000 for next year, $30,000 less than Helena had requested.
  claims: |
    C Helena got every dollar that she asked for when the committee signed off on next year's marketing budget.
    C Next year's marketing budget was set at $520,000, with most of it going to trade shows.
    N Next year's training budget was set at $95,000, exactly what Omar had requested.
    N Marketing spent $380,000 this year, with most of it going to trade shows.
    N Only one committee member voted against the marketing budget.
    S Helena asked for $450,000 for marketing, and the committee granted $420,000.
- documents:
    - |
      Government forces recaptured the town of Zabrin on Monday after three weeks of fighting, and the rebels withdrew to the hills.
  claims: |
    C Rebel fighters beat back Monday's assault and kept their hold on Zabrin, residents said by telephone.
    C Zabrin fell to the army on Monday without any fighting at all in the preceding weeks.
    N Rebel fighters kept their hold on the nearby town of Oresh, residents said by telephone.
    N The rebels had seized Zabrin in February, in a single night.
    N A rebel spokesman called the withdrawal tactical and said that the war was not over.
    S Zabrin was back in government hands on Monday following a three-week battle.
- documents:
    - |
      Streaming service Lumio will raise the price of its standard plan from $11.99 to $13.99 a month in October.
  claims: |
    C Lumio's standard plan gets cheaper in October, as the service tries to win back lapsed viewers.
    C Standard subscribers will pay $5 more each month from October, Lumio said in an email to customers.
    N Premium subscribers will pay $5 more each month from October, Lumio said in an email to customers.
    N The price of Lumio's ad-supported plan will not change.
    N Lumio last raised its standard price in March 2024, from $9.99.
    S Lumio's standard plan goes up by two dollars a month in October.
- documents:
    - |
      The coroner ruled that cyclist Owen Prakash died of a heart attack, and not from injuries sustained in his fall.
  claims: |
    C Head injuries from the fall killed Owen Prakash, the coroner concluded at the end of a two-day inquest.
    C The coroner said she was unable to determine what caused Prakash's death.
    N Prakash broke his collarbone and two ribs in the fall, the two-day inquest heard.
    N Prakash, 51, had never been diagnosed with heart disease, his widow said.
    N Police had at first suspected that a car was involved.
    S According to the coroner, it was a heart attack that killed Prakash.
- documents:
    - |
      Halvard Aero won a $3.4 billion contract to supply 48 training jets to the air force, beating a bid from Stratos Aviation.
  claims: |
    C The air force picked Stratos Aviation over Halvard to build its new trainers, the defense ministry announced.
    C Halvard's $3.4 billion order covers 120 trainers, to be assembled at its plant in Lund.
    C Halvard was the only company to bid for the trainer contract, prompting criticism from lawmakers.
    N The navy picked Stratos Aviation over Halvard to build its new patrol planes.
    N The first 12 jets are due in 2029, and the air force has an option on 24 more.
    N Stratos, which had bid $3.1 billion, said that it would not challenge the award.
- documents:
    - |
      The sitcom Upstairs Neighbors ran for six seasons, from 1994 to 2000, and starred Delia Fontaine as a retired judge.
  claims: |
    C Canceled after its second season, Upstairs Neighbors later found a cult following on video.
    C Upstairs Neighbors, which made its debut in 1987, was filmed before a live audience.
    N A spin-off, Downstairs, was canceled after its second season in 2003.
    N Fontaine, who made her television debut in 1967, won two awards for the role.
    N A total of 138 episodes were made, one of which never aired.
    S Delia Fontaine played a former judge in Upstairs Neighbors, which ended in 2000.
- documents:
    - |
      Customs officers at the port of Anvers-Nord seized 2.4 tonnes of cocaine hidden in a shipment of bananas from Ecuador.
  claims: |
    C The 2.4 tonnes of cocaine found at Anvers-Nord had been concealed in a cargo of scrap metal from Brazil, prosecutors said.
    C Officers pulled a total of 240 kilograms of cocaine from the Ecuadorian banana shipment after a scanner flagged it.
    N Officers at Anvers-Nord seized a total of 61 tonnes of cocaine last year.
    N The drugs, worth an estimated €120 million, were bound for Germany, prosecutors said.
    N No arrests have been made, and the fruit importer is not a suspect.
    S Some 2,400 kg of cocaine was discovered among Ecuadorian bananas at Anvers-Nord.
- documents:
    - |
      The candidate, Jun Takeda, accepted our offer for the data engineer role and will start on 3 March in the Dublin office.
  claims: |
    C Takeda turned down the data engineer offer in favor of a competitor, so the search will reopen.
    C Jun Takeda's first day as a data engineer is 14 April, and IT should have a laptop ready.
    N Maya Lindgren turned down the analyst offer in favor of a competitor, so that search will reopen.
    N Takeda's probation ends on 3 September.
    N Takeda will report to a manager in Berlin and did not ask for relocation support.
    S Takeda has said yes to the data engineer job and joins in Dublin in early March.
- documents:
    - |
      Temperatures in Sevrano reached 44.6C on Thursday, the highest ever recorded in the city.
  claims: |
    C Thursday's heat in Sevrano stopped just short of the city's all-time record, set in 2003.
    C The mercury peaked at 39C in Sevrano on Thursday, and officials opened cooling centers.
    N Overnight, the temperature in Sevrano never dropped below 29C.
    N Thursday's heat stopped short of the national record of 47.1C, set in 2003.
    N The mercury peaked at 39C in the coastal town of Lido Bianco on Thursday.
    S Sevrano set a heat record on Thursday, at about 112 degrees Fahrenheit.
- documents:
    - |
      Toymaker Pippin & Co. settled the lawsuit for $22 million without admitting wrongdoing.
  claims: |
    C As part of the $22 million settlement, Pippin formally admitted that it had broken the law.
    C Pippin will pay $2 million in all to settle the suit, a fraction of what the families sought.
    N The families had sought $100 million and accused Pippin of breaking the law.
    N Lawyers will receive $5.5 million of the settlement.
    N A judge has not yet approved the deal.
    S Pippin agreed to a $22 million settlement while conceding no fault.
- documents:
    - |
      The new battery retained 90% of its capacity after 2,000 charge cycles in laboratory tests, and it contains no cobalt.
  claims: |
    C The cell's cobalt-rich cathode is the key to its long life, said materials scientist Ewa Nakamura.
    C After 2,000 cycles in the lab, the new battery had lost about half of its capacity.
    N Conventional cells in the same tests had lost about a third of their capacity after 2,000 cycles.
    N The battery has never been tested in a vehicle, said materials scientist Ewa Nakamura.
    N After 5,000 cycles the new battery's capacity was down to 74%.
    S The cobalt-free battery lost only a tenth of its capacity over 2,000 laboratory cycles.
- documents:
    - |
      President Amadou Lenz arrived in Tokyo on Monday for a three-day state visit, his first trip abroad since taking office.
  claims: |
    C Tokyo is the fifth foreign capital that Lenz has traveled to as president, after a busy spring of summits.
    C Lenz touched down in Tokyo on Wednesday to begin his state visit, accompanied by 40 business leaders.
    N Lenz will leave Tokyo on Wednesday for Seoul, accompanied by 40 business leaders.
    N Lenz visited Japan twice as trade minister.
    N The two governments are not expected to sign a trade deal during the visit.
    S Lenz began his first foreign trip as president on Monday, in Tokyo.
- documents:
    - |
      Inspectors closed the Golden Heron restaurant on Friday after finding mice in the kitchen. It reopened on Tuesday after passing a second inspection.
  claims: |
    C The Golden Heron failed its follow-up inspection and has stayed shut ever since Friday's closure.
    C Inspectors saw no sign of rodents at the Golden Heron on Friday and shut it over a broken refrigerator.
    N Inspectors saw no sign of rodents at the Golden Heron on Tuesday.
    N The Blue Lantern next door failed its follow-up inspection and has stayed shut.
    N The owner said that the closure cost him $18,000 and that no diner had fallen ill.
    S The Golden Heron was back in business four days after mice got it shut down.
