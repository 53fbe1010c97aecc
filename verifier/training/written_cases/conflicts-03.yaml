- documents:
    - |
      A ferry capsized off Sulapan Island on Thursday with 120 people aboard. The coast guard rescued 98, and 22 remain missing.
  claims: |
    C Everyone aboard the ferry that capsized off Sulapan has been accounted for, and nobody was ever listed as missing.
    C The Sulapan ferry was carrying more than 300 people when it rolled over in heavy seas.
    N The ferry was licensed to carry only 80 passengers.
    N Seven children are among those missing off Sulapan.
    N The coast guard saved nearly 100 people, using two cutters and a helicopter.
    S Twenty-two people are unaccounted for after Thursday's capsize off Sulapan Island.
- documents:
    - |
      Shares of Pinnacle Biotech plunged 38% on Tuesday after regulators rejected its migraine drug.
  claims: |
    C Pinnacle Biotech won regulatory approval for its migraine drug on Tuesday and plans a spring launch.
    C Pinnacle stock ended Tuesday sharply higher, on ten times its usual volume.
    N Pinnacle shares rebounded 6% on Wednesday.
    N Shares of rival Corvane rose 11% on Tuesday.
    N Regulators approved Pinnacle's asthma drug in 2023.
    S Pinnacle Biotech lost over a third of its share price on Tuesday after its migraine drug was turned down.
- documents:
    - |
      Queen Adelheid II ruled Lorvania from 1611 until her abdication in 1640, and was succeeded by her nephew Casimir.
  claims: |
    C Adelheid II remained on the throne until her death, never giving up the crown.
    C The Lorvanian crown passed directly from Adelheid II to her daughter Sofia.
    C Adelheid II's reign lasted barely six years and was dominated by famine.
    N Adelheid II died in a convent in 1652.
    N Casimir ruled for six years and was succeeded by his daughter Sofia.
    N Adelheid was not crowned until 1613, because of an outbreak of plague.
- documents:
    - |
      At Thursday's standup, Mateus said the mobile release is delayed until 18 March because the payment tests are still failing.
  claims: |
    C Mateus told Thursday's standup that the mobile release is on schedule and that the payment tests all pass.
    C The new date Mateus gave on Thursday for the mobile release is 2 April.
    N Yelena said at Thursday's standup that the web release is on schedule.
    N The mobile release had been planned for 4 March.
    N The login tests, which were failing last week, now pass.
    S Failing payment tests have pushed the mobile release back to March 18, Mateus said.
- documents:
    - |
      Top seed Irina Maddox lost to qualifier Chloe Tembo 6-4, 7-5 in the second round of the Corella Open.
  claims: |
    C Maddox advanced to the third round at Corella, brushing aside the qualifier Chloe Tembo.
    C Tembo needed three sets to knock out Maddox at the Corella Open.
    C Maddox's Corella campaign ended in the semifinals, at the hands of Tembo.
    N Maddox won her first-round match at Corella 6-1, 6-2.
    N Tembo trailed 5-3 in the second set and saved two set points.
    N Maddox had won both of her previous matches against Tembo.
- documents:
    - |
      The government will spend $1.2 billion over five years to replace lead water pipes in 40 cities.
  claims: |
    C The lead pipe program has a total government budget of $300 million, which campaigners call inadequate.
    C Only a dozen cities will be covered by the government's lead pipe replacement plan.
    N About $300 million of the lead pipe money will be spent in the first year.
    N Engineers estimate that replacing every lead pipe in the country would cost $9 billion.
    N Rural districts are not included in the pipe program.
    S Forty cities will have lead pipes replaced under a five-year, $1,200 million government plan.
- documents:
    - |
      Astronomers have found a rocky planet 1.4 times the size of Earth orbiting the red dwarf Keller-9 every 19 days.
  claims: |
    C The newly found planet, which circles Keller-9 every 19 days, is a gas giant larger than Jupiter.
    C A year on the rocky world found at Keller-9, 1.4 times Earth's size, lasts about 300 days.
    N A second planet, a gas giant, orbits Keller-9 every 300 days.
    N The rocky planet has about three times the mass of Earth.
    N Astronomers do not yet know whether the planet has an atmosphere.
    S A rocky world 40% bigger than Earth circles Keller-9 in under three weeks.
- documents:
    - |
      Transport Minister Goran Whitlock resigned on Monday over undeclared gifts from a construction firm.
  claims: |
    C Whitlock has refused to resign and remains transport minister, with the prime minister's backing.
    C Goran Whitlock quit on Monday as health minister, the only post he held.
    N Whitlock insisted that he had not broken any law.
    N Whitlock had said last week that he would not resign.
    N Deputy minister Sabine Oduya resigned on Wednesday, citing ill health.
    S Undeclared gifts from a builder led the transport minister to step down on Monday.
- documents:
    - |
      Marigold Stores will open 45 new shops next year, all of them in Spain and Portugal.
  claims: |
    C Ten of next year's new Marigold shops will be in Poland, the retailer's first move east.
    C Marigold has frozen expansion and will open no shops next year.
    N Marigold will close 12 shops in France next year.
    N Marigold plans 30 openings in Spain next year, starting in Valencia.
    N Marigold opened 28 shops this year, most of them in Italy.
    S Marigold's 45 openings next year are confined to Spain and Portugal.
- documents:
    - |
      The salmonella outbreak, which has sickened 210 people in nine states, was traced to cantaloupes from a single farm.
  claims: |
    C Investigators ruled out cantaloupes and tied the nine-state salmonella outbreak to raw chicken.
    C The cantaloupe salmonella outbreak has been confined to one state, officials said.
    N Forty-four people have been hospitalized in the outbreak, and none has died.
    N Ohio has reported 52 of the illnesses.
    N An E. coli outbreak last spring, which sickened 80 people, was traced to lettuce.
    S Melons from one farm are behind a salmonella outbreak that has made over 200 people ill.
- documents:
    - |
      The Church of St. Brannoc was destroyed by fire in 1666 and rebuilt in brick between 1671 and 1680.
  claims: |
    C St. Brannoc's came through 1666 untouched, and its medieval nave has never had to be rebuilt.
    C The rebuilding of St. Brannoc's after the 1666 fire was finished within two years of the blaze.
    N A stone spire was added to St. Brannoc's in 1714.
    N The church was damaged by bombs in 1941 and repaired by 1953.
    N The rebuilding cost £5,200, raised by a tax on coal.
    S After burning down in 1666, St. Brannoc's was reconstructed in brick.
- documents:
    - |
      A judge sentenced Victor Hallam to 12 years in prison on Friday for the armed robbery of a jewelry store in Easton.
  claims: |
    C Hallam avoided prison for the Easton jewelry robbery, receiving probation instead.
    C Victor Hallam was handed a 25-year term on Friday for holding up the Easton jeweler, as his victims looked on.
    N Prosecutors had asked for 25 years.
    N Hallam's getaway driver, Neil Osei, was sentenced to five years.
    N Hallam will not be eligible for parole for eight years.
    S The Easton jewelry store holdup earned Hallam a 12-year prison term on Friday.
- documents:
    - |
      Our survey of 2,000 employees found that 62% prefer hybrid work, while 11% want to be in the office full time.
  claims: |
    C Full-time office work was the most popular choice in the survey of 2,000 employees.
    C Just a third of the 2,000 employees surveyed favored hybrid work, the HR team said.
    N Among managers, 24% want to be in the office full time.
    N Some 27% of respondents would rather work entirely from home.
    N In last year's survey, 55% preferred hybrid work.
    S About three in five of the employees polled favor hybrid work.
- documents:
    - |
      Mount Teral erupted on Sunday for the first time since 1963, sending ash 9 kilometres into the sky and forcing 5,000 villagers to evacuate.
  claims: |
    C Sunday's eruption was the first ever recorded at Mount Teral, long thought to be extinct.
    C Teral, which last erupted in 2010, roared back to life on Sunday.
    C Nobody had to leave home because of Sunday's eruption at Teral, the disaster agency said.
    N Ash fell on towns as far as 60 kilometres from Mount Teral.
    N The 1963 eruption of Teral killed 200 people and displaced 30,000.
    N About 300 villagers refused to leave their livestock.
- documents:
    - |
      Ardenne Telecom cut its full-year profit forecast to €500 million from €650 million but kept its dividend unchanged.
  claims: |
    C Ardenne Telecom lifted its profit outlook for the year, pointing to new fiber customers.
    C Along with the profit warning, Ardenne halved its dividend.
    N Ardenne raised its full-year revenue forecast to €8.2 billion.
    N Analysts had been expecting a full-year profit of €620 million.
    N Rival Norvik Mobile cut its dividend last month.
    S Ardenne lowered its profit guidance by €150 million and left the dividend alone.
- documents:
    - |
      The patient, a 58-year-old man, was admitted on 3 February with pneumonia and discharged home six days later.
  claims: |
    C The 58-year-old died in hospital during his February admission for pneumonia, without ever being discharged.
    C His February stay for pneumonia lasted three weeks, including time on a ventilator.
    N He spent two days in intensive care.
    N He was readmitted on 20 March with a broken wrist.
    N The patient had no fever at discharge and does not smoke.
    S The man went home on 9 February after being hospitalized for pneumonia.
- documents:
    - |
      The two countries agreed to a 30-day ceasefire at talks in Muscat, mediators announced on Saturday.
  claims: |
    C The Muscat talks broke up without any agreement on a ceasefire, mediators said on Saturday.
    C The truce agreed in Muscat is to last 72 hours in all, enough to let aid convoys through.
    N The two sides did not agree on an exchange of prisoners.
    N An earlier round of talks in Vienna ended without a ceasefire.
    N The ceasefire will take effect within 72 hours.
    S Mediators said on Saturday that negotiations in Muscat had produced a month-long truce.
- documents:
    - |
      Starfall Legends, developed by the Polish studio Czarny Kot, sold three million copies in its first week.
  claims: |
    C First-week sales of Starfall Legends fell short of one million, a blow to its publisher.
    C Czarny Kot, the Canadian studio behind Starfall Legends, employs 140 people.
    N Starfall Legends sold 1.2 million copies on its first day.
    N The game had sold eight million copies by the end of its first year.
    N Starfall Legends was published by the Canadian company Northlight Arcade.
    S Czarny Kot's Starfall Legends shifted 3 million units in seven days.
- documents:
    - |
      The vendor contract was signed by Leila Marsh on 9 January and runs for two years, with no automatic renewal.
  claims: |
    C The vendor contract renews automatically at the end of its term unless canceled in writing.
    C The vendor contract is still unsigned, as legal has not finished its review.
    C Marsh committed the company to a five-year term when she signed the vendor contract in January.
    N The vendor countersigned on 12 January.
    N Either party may terminate the contract on 90 days' notice.
    N The previous vendor contract ran for five years and renewed automatically.
- documents:
    - |
      Wheat output in Karvia dropped by a fifth this year to 16 million tonnes, as drought hit the southern plains.
  claims: |
    C Karvia brought in a bigger wheat crop this year than last, the farm ministry said.
    C This year's Karvian wheat harvest totaled 9 million tonnes, the smallest in a decade.
    N Karvia's wheat exports fell to 9 million tonnes.
    N Wheat output in northern Karvia rose 4%, thanks to good rains.
    N Karvia's barley crop fell by a third to 5 million tonnes.
    S Drought helped cut Karvia's wheat harvest by 20% this year.
- documents:
    - |
      A missing nine-year-old girl was found safe on Tuesday by a hiker, two days after she wandered from a campsite in Larch Hollow.
  claims: |
    C The girl who vanished from the Larch Hollow campsite has still not been found, a week on.
    C It was a police helicopter crew, not any passer-by, that found the girl on Tuesday.
    N More than 200 volunteers and a police helicopter had joined the search.
    N The girl was found four kilometres from the campsite and had not eaten since Sunday.
    N Her 12-year-old brother raised the alarm.
    S A hiker came across the lost nine-year-old on Tuesday, and she was safe.
- documents:
    - |
      The Velde Tower is 310 metres tall and was the tallest building in the country from 1998 to 2015.
  claims: |
    C No building in the country has ever surpassed the Velde Tower in height.
    C Rising to a full height of 245 metres, the Velde Tower dominates the harbor.
    N The Velde Tower's observation deck is 245 metres above the street.
    N The 365-metre Orion Centre has been the country's tallest building since 2015.
    N Construction of the tower, which has 72 floors, began in 1994.
    S The Velde Tower, over 1,000 feet high, held the national height record for about 17 years.
- documents:
    - |
      Coach Dario Mbeki was fired by the Harbor City Gulls on Sunday after seven straight defeats.
  claims: |
    C The Gulls parted with Mbeki on Sunday even though they had won their most recent game.
    C Mbeki kept his job on Sunday and was handed a two-year extension by the Gulls.
    N Mbeki won 112 games and a championship in four seasons with the Gulls.
    N The Gulls won five straight games at the start of the season.
    N General manager Ruth Calloway will keep her job.
    S A seven-game losing streak ended with the Gulls dismissing Mbeki on Sunday.
- documents:
    - |
      From 1 January, the minimum wage in Estoria will rise to 14.20 crowns an hour for workers aged 21 and over.
  claims: |
    C Estoria's minimum wage for over-21s will be frozen in January, the labor ministry said.
    C Adults aged 21 and up will be entitled to a minimum of 16.50 crowns an hour when the January rate takes effect.
    N Workers aged 18 to 20 will get 11.80 crowns an hour.
    N Unions had campaigned for a minimum of 16.50 crowns.
    N The rise does not apply to the self-employed.
    S Estorians aged 21 or more must be paid at least 14.20 crowns an hour from New Year's Day.
- documents:
    - |
      The glacier retreated 1.8 kilometres between 1990 and 2020, mainly because of warmer summers, the researchers concluded.
  claims: |
    C The glacier's front stood farther forward in 2020 than in 1990, bucking the regional trend.
    C The researchers identified reduced snowfall as the main cause of the retreat, with summer warmth a minor factor.
    N The glacier advanced 200 metres between 1960 and 1980.
    N Reduced snowfall played a smaller part in the retreat.
    N The ice thinned by 45 metres over the same period.
    S Over three decades the glacier shrank back by 1,800 metres, chiefly owing to hotter summers, researchers found.
- documents:
    - |
      An anonymous telephone bidder paid $14.6 million for Oren Castile's Blue Harbor at auction in New York, a record for the artist.
  claims: |
    C Blue Harbor failed to find a buyer at the New York auction, with bidding stalling below the reserve.
    C The New York price for Blue Harbor fell well short of the record for a Castile.
    C Blue Harbor went to a bidder seated in the New York saleroom, who outlasted two rivals on the telephone.
    N Blue Harbor had been estimated at $8 million to $10 million.
    N Castile's Red Field sold for $6.1 million in London in 2019.
    N The evening's sales totaled $212 million, though five lots did not sell.
- documents:
    - |
      The API returned errors for 8% of requests between 14:05 and 14:40 UTC. Only the Frankfurt region was affected.
  claims: |
    C The incident hit every region, from Virginia to Singapore, the status page said.
    C API errors began at 14:05 UTC and continued without a break until late in the evening.
    N The first alert fired at 14:11 UTC.
    N Customers in the Singapore region saw no errors, and their latency stayed under 90 ms.
    N An incident the previous week affected only the Virginia region and 3% of requests.
    S For 35 minutes, some API requests failed in Frankfurt and nowhere else.
- documents:
    - |
      Actor Tobias Wren and director Sana Qureshi married in a private ceremony in Tuscany in June, their publicist confirmed.
  claims: |
    C Wren and Qureshi have never married, and called off their engagement in the spring.
    C The couple's June wedding took place on a beach in Mexico, before 40 guests.
    N The couple spent their honeymoon in Mexico.
    N Wren and Qureshi became engaged in December, three years after meeting on set.
    N Wren married his first wife, Elsa Dunne, in London in 2011.
    S Wren and Qureshi wed privately in Italy in June.
- documents:
    - |
      Tolmé is spoken by about 40,000 people in northern Varesh and is written in the Latin alphabet.
  claims: |
    C Tolmé died out in the nineteenth century and has no living speakers.
    C Tolmé has never had a written form, and its stories are passed on only by mouth.
    C With some two million speakers in northern Varesh, Tolmé is the region's main language.
    N Tolmé was written in Cyrillic until 1928.
    N Only about 6,000 Tolmé speakers are under the age of 20.
    N The related Sarni language is spoken by about 300,000 people in southern Varesh.
- documents:
    - |
      Shareholders of Drummond Energy rejected the chief executive's pay package on Thursday, with 58% voting against.
  claims: |
    C Drummond investors waved through the chief executive's pay on Thursday, despite a noisy protest.
    C Opposition to the Drummond chief's pay reached 85% of votes cast on Thursday.
    N Shareholders re-elected the chairman with 85% of the vote.
    N The vote on the $19 million package is not binding.
    N Drummond shareholders approved the chief executive's pay last year, with 71% in favor.
    S A majority of Drummond's voting shareholders opposed the CEO's pay on Thursday.
