- documents:
    - |
      At least 31 people were killed when a landslide buried part of the village of Karsang on Wednesday night, district officials said.
  claims: |
    C The Karsang landslide injured dozens but claimed no lives, district chief Pema Rautela said after the search ended.
    C The hillside above Karsang gave way at midday on Monday, burying part of the village while most adults were in the fields.
    N The Karsang landslide killed 34 people, district chief Pema Rautela said after the search ended.
    N At least 50 people were hurt and 19 houses were buried at Karsang.
    N Rescuers could not reach Karsang until Friday because the road was washed out.
    S Officials said that Wednesday night's landslide in Karsang left more than 30 dead.
- documents:
    - |
      Cloud provider Stratiform reported a quarterly net loss of $84 million, compared with a profit of $12 million a year earlier.
  claims: |
    C Stratiform swung to a net profit in the quarter from a year-earlier loss, lifting its shares in late trading.
    C Stratiform's net loss for the quarter came to $210 million, far worse than Wall Street had feared.
    N Stratiform's revenue for the quarter came to $610 million, better than Wall Street had feared.
    N Excluding a one-time write-down, Stratiform earned an adjusted $19 million in the quarter.
    N Stratiform does not expect to return to profit before next summer.
    S Stratiform went from a $12 million quarterly profit to an $84 million loss in a year.
- documents:
    - |
      The Abbey of Montclair was founded by Benedictine monks in 1098 and dissolved in 1791. Its buildings now house a school.
  claims: |
    C Monks have lived and prayed at Montclair without interruption since the eleventh century.
    C Cistercians from Burgundy established Montclair in 1230, on land given by a local count.
    C Nothing stands at Montclair today, every building having been pulled down for its stone.
    N The abbey passed to the Cistercians in 1230, under pressure from a local count.
    N The bell tower no longer stands, having been pulled down for its stone.
    N Only nine monks remained at Montclair in 1790.
- documents:
    - |
      The printer on the third floor jams on double-sided jobs. A technician replaced the rollers on Tuesday, but the problem persists.
  claims: |
    C Tuesday's roller replacement cured the third-floor printer's jams for good, and the ticket was closed.
    C The third-floor printer still has its original rollers, as no technician has come.
    N A roller replacement cured the second-floor printer's jams, and that ticket was closed.
    N Single-sided jobs print on the third floor with no trouble.
    N The technician will return on Friday with a new duplex unit.
    S New rollers did not stop the third-floor printer from jamming on two-sided jobs.
- documents:
    - |
      The Riverton Hawks signed quarterback Deshawn Kowalski to a five-year, $210 million extension on Monday.
  claims: |
    C Kowalski's new deal with the Hawks is worth $150 million in total, according to two people briefed on the terms.
    C The Hawks locked up Kowalski on Monday with a three-year extension, ending a summer-long holdout.
    N Kowalski's new deal with the Hawks includes $150 million in guarantees, according to two people briefed on the terms.
    N The Hawks locked up receiver Tyrell Moon with a three-year extension in March.
    N Kowalski, 26, has never won a playoff game.
    S Kowalski's extension with the Hawks averages $42 million a year.
- documents:
    - |
      Mice given the compound lived 18% longer than untreated mice, but the effect was seen only in females.
  claims: |
    C The compound extended life in both sexes of mice, said senior author Gideon Amsel.
    C Treated female mice died sooner than untreated ones, dampening hopes for the compound.
    N The compound reduced body weight in both sexes of mice, said senior author Gideon Amsel.
    N In earlier work, the compound extended the lives of worms by 40%.
    N The compound has not been tested in people.
    S The compound did not lengthen the lives of male mice.
- documents:
    - |
      Dockworkers and port operators reached a tentative deal late on Thursday, averting a strike that was due to start on Monday.
  claims: |
    C Thursday night's port talks ended with no deal, and the union confirmed that it will strike from Monday.
    C Thursday's agreement sends dockworkers back to their cranes after a week on strike in the dispute.
    N Port talks on Tuesday had ended with no deal, with the two sides far apart on automation.
    N The union's 18,000 members have not yet voted on the agreement.
    N Dockworkers last went on strike in 2012, for a week.
    S A provisional agreement on Thursday night headed off Monday's planned dock strike.
- documents:
    - |
      Painter Odalys Brenn was largely self-taught and sold only four paintings before her death in 1932.
  claims: |
    C Brenn sold hundreds of canvases in her lifetime and kept a waiting list of collectors.
    C Brenn went on painting until she died in 1958, in a cottage on the Baltic coast.
    N Brenn left hundreds of canvases, which her niece found in an attic.
    N The first exhibition of Brenn's work was held in 1958, in a town on the Baltic coast.
    N Forty of Brenn's paintings have been sold at auction since 2000.
    S Brenn, who mostly taught herself, found buyers for just four paintings while she lived.
- documents:
    - |
      The transit authority will raise the single bus fare from $2.25 to $2.50 in July, while monthly passes will stay at $78.
  claims: |
    C Monthly pass holders face an increase in July too, with the price going to $90.
    C A single bus ride will cost $3 once the July increase takes effect, the authority's board decided.
    N A single train ride will cost $3 from July, the authority's board decided.
    N Staff had proposed raising the monthly pass to $90.
    N Children under 12 will still not pay anything.
    S Single bus fares rise by 25 cents in July, with no change to the monthly pass.
- documents:
    - |
      A military helicopter crashed during a training flight near Fort Adair on Tuesday. Two of the five crew members were killed.
  claims: |
    C There were no survivors among the crew of the helicopter that went down near Fort Adair, the army said.
    C The helicopter was on a combat mission, not an exercise, when it came down near Fort Adair on Tuesday.
    N Three soldiers were pulled alive from the wreck near Fort Adair, one of them critically hurt, the army said.
    N The army has grounded its 140 helicopters of the same type and has not named the dead.
    N There were no survivors when a transport plane went down at Fort Adair in 2009.
    S Three crew members survived Tuesday's training crash near Fort Adair.
- documents:
    - |
      Antitrust regulators blocked the merger of supermarket chains FreshWay and Pricemart on Wednesday, saying it would raise prices.
  claims: |
    C FreshWay and Pricemart got the green light from antitrust officials on Wednesday, on condition that they sell 90 stores.
    C In Wednesday's decision, regulators concluded that the FreshWay-Pricemart tie-up would bring prices down.
    N FreshWay and Pricemart had offered to sell 90 stores to win the green light.
    N FreshWay's chief executive said that the tie-up would have brought prices down.
    N Regulators approved FreshWay's purchase of a pharmacy chain in 2021.
    S Concern about higher prices led regulators to stop the FreshWay-Pricemart merger.
- documents:
    - |
      The Ardent River rises in the Kell Mountains and flows 740 kilometres south to the Gulf of Mora.
  claims: |
    C From its source in the Kells, the Ardent runs north for its whole length and empties into the Arctic Ocean.
    C At 1,900 kilometres from source to mouth, the Ardent is a major route for grain barges.
    N The Ardent is navigable for only 310 kilometres, and is a major route for grain barges.
    N Its largest tributary, the Vey, flows 260 kilometres west from Lake Orm.
    N The Ardent does not freeze, and drains a basin of 52,000 square kilometres.
    S The Ardent runs about 460 miles from the Kell Mountains to the Gulf of Mora.
- documents:
    - |
      HR confirmed that employees will get 16 weeks of paid parental leave from next year, up from 10, regardless of gender.
  claims: |
    C The longer parental leave is for mothers only, with fathers staying at 10 weeks.
    C Paid parental leave goes up to 26 weeks next year, HR director Salma Eriksen announced at the all-hands.
    N Parents can add up to 26 weeks of unpaid leave, HR director Salma Eriksen announced at the all-hands.
    N The longer parental leave does not cover contractors.
    N Paid bereavement leave goes up from five days to ten.
    S Staff of any gender will have six more weeks of paid parental leave starting next year.
- documents:
    - |
      Rapper Kid Meridian's album Glasshouse debuted at number one, selling 212,000 copies in its first week.
  claims: |
    C Glasshouse entered the chart at number four, behind three holdovers.
    C Kid Meridian moved half a million copies of Glasshouse in its opening week, his label said.
    N Kid Meridian's previous album entered the chart at number four.
    N Vinyl accounted for 48,000 of Glasshouse's first-week sales, his label said.
    N Glasshouse slipped to number three in its second week.
    S Glasshouse went straight to the top of the chart on first-week sales of over 200,000.
- documents:
    - |
      The inquiry found that the Selby footbridge collapsed because of corroded cables, and that the council had ignored two warnings.
  claims: |
    C The inquiry concluded that the council had never been warned about the Selby footbridge.
    C The cables at Selby were in sound condition, and the collapse was due to a barge strike, the inquiry's report says.
    N The inquiry concluded that the police had never been warned about the Selby footbridge.
    N The concrete piers at Selby were in sound condition, the inquiry's report says.
    N The 300-page report makes 17 recommendations but does not call for prosecutions.
    S The council disregarded two warnings before corroded cables brought the footbridge down, according to the inquiry.
- documents:
    - |
      Coffee futures hit a 13-year high on Tuesday after frost damaged crops in Brazil's main growing region.
  claims: |
    C Coffee futures spent Tuesday at their lowest levels in more than a decade, as traders eyed a bumper crop.
    C Coffee futures on Tuesday were still well below the prices that they reached last year.
    N Sugar futures spent Tuesday at their lowest levels in two years, as traders eyed a bumper crop.
    N Coffee futures on Tuesday were still well below the record that they set in 1977.
    N Colombia's crop was not affected and is forecast to grow 6%.
    S Coffee futures reached their highest level in 13 years on Tuesday following a frost in Brazil.
- documents:
    - |
      Nadia Ferreyra, a Chilean biochemist, shared the 2011 Lindgren Medal with Tom Akers for their work on protein folding.
  claims: |
    C Ferreyra was the sole recipient of the 2011 Lindgren Medal, and the first woman to win it.
    C Ferreyra and Akers received their joint Lindgren Medal in 2003, after a decade of collaboration.
    N Ferreyra was the sole recipient of the 2016 Orsini Prize, and the first woman to win it.
    N Ferreyra and Akers published their key paper in 2003, after a decade of collaboration.
    N Akers, a Canadian, did not attend the ceremony.
    S Research on protein folding won Ferreyra and Akers the Lindgren Medal in 2011.
- documents:
    - |
      The shipment of 600 laptops left Shenzhen by sea on 2 May and is due in Rotterdam on 5 June.
  claims: |
    C The 600 laptops were flown out of Shenzhen as air freight on 2 May, the forwarder confirmed.
    C The laptop order has yet to leave Shenzhen, where it is held up in customs.
    N Twenty sample laptops were flown out of Shenzhen as air freight in April, the forwarder confirmed.
    N The laptops should reach the Utrecht warehouse on 9 June.
    N The order of 400 monitors has yet to leave Shenzhen.
    S Six hundred laptops sailed from Shenzhen in early May, bound for Rotterdam.
- documents:
    - |
      A shark bit a 19-year-old surfer on the leg at Tallow Beach on Saturday. He paddled to shore himself and is expected to recover.
  claims: |
    C The surfer attacked at Tallow Beach on Saturday, a man of 52, was flown to a hospital in the city.
    C The young surfer died on the sand at Tallow Beach despite the efforts of lifeguards.
    N A man of 52 tied a leash around the surfer's thigh to stop the bleeding.
    N The last fatal attack at Tallow Beach was in 2014, when a swimmer died.
    N The teenager needed 60 stitches and said that he never saw the shark.
    S A teenage surfer got himself ashore after a shark bite at Tallow Beach.
- documents:
    - |
      The city's homicide count dropped to 84 last year from 112 the year before, the lowest total since 2014.
  claims: |
    C Killings in the city went up last year, prompting calls for the police chief to resign.
    C The city recorded 130 homicides last year, according to the medical examiner's annual report.
    N Car thefts in the city went up last year, prompting calls for the police chief to resign.
    N The city recorded 310 nonfatal shootings last year, according to the annual report.
    N Detectives solved only 46 of last year's killings.
    S Homicides in the city fell by a quarter last year.
- documents:
    - |
      The Falcon GT, produced from 1964 to 1971, had a rear-mounted six-cylinder engine, and 8,400 were built.
  claims: |
    C With its V8 under the front hood, the Falcon GT was a favorite of amateur racers.
    C Total production of the Falcon GT exceeded 50,000, most of it exported.
    N Only 350 Falcon GTs were convertibles, and fewer than 100 of those survive.
    N Its successor, the Falcon GTS, had a V8 under the front hood.
    N A prototype of the Falcon GT was shown in Turin in 1962.
    S Some 8,400 of the rear-engined Falcon GT were made before production ended in 1971.
- documents:
    - |
      The steering group chose Vendor B for the payroll system because of its lower price, although Vendor A scored higher on features.
  claims: |
    C The payroll contract goes to Vendor A, the steering group decided after two demos.
    C Vendor B was picked for payroll even though it was the more expensive of the two.
    C Vendor B beat Vendor A on the feature scores, according to the evaluation sheet.
    N Vendor B beat Vendor A on the support scores, according to the evaluation sheet.
    N Lucian from finance would have preferred Vendor A.
    N Vendor C withdrew and was not scored.
- documents:
    - |
      Papal envoy Cardinal Emilio Sarr will visit the flood zone on Friday and celebrate Mass in the town of Ribera, the diocese said.
  claims: |
    C Sarr's visit to the flood zone is set for Monday rather than Friday, according to the diocese.
    C The cardinal will stay away from Ribera altogether and say no Mass during his trip.
    N The prime minister's visit to the flood zone is set for Monday, according to her office.
    N Sarr will not travel to Alto Ribera, where the road is still cut.
    N About 5,000 people are expected at the Mass, which will be held in a stadium.
    S According to the diocese, Cardinal Sarr is to say Mass in Ribera during a Friday visit to the flooded area.
- documents:
    - |
      Hotel group Azure Stays said occupancy averaged 74% in the summer, and its average room rate rose 6% to €162.
  claims: |
    C Azure's hotels were on average barely half full over the summer, the group told investors.
    C Azure's average room rate came down over the summer as it discounted to fill beds.
    N Azure's hotels were on average barely half full over the winter, the group told investors.
    N Azure's Greek resorts were 93% full in the summer, at an average of €240 a night.
    N Business bookings at Azure came down 4% over the summer.
    S Nearly three-quarters of Azure's rooms were filled on average in the summer.
- documents:
    - |
      The manuscript was stolen from the Dravik monastery in 1917 and returned in 2020 by an American museum.
  claims: |
    C The American museum has refused to give up the Dravik manuscript, which has not been back since the theft.
    C Soldiers carried off the manuscript from Dravik in 1943, in the only theft in its history.
    N A German library has refused to give up two other Dravik manuscripts.
    N The museum bought the manuscript from a dealer in 1958 and said that it had not known of the theft.
    N The manuscript, copied in about 1050, has 340 pages.
    S More than a century after it was stolen, the Dravik manuscript was handed back by a U.S. museum.
- documents:
    - |
      The model reached 91.4% accuracy on the held-out set after training for 12 hours on eight GPUs.
  claims: |
    C Held-out accuracy for that 12-hour run topped out at 78%, Mei noted in the experiment log.
    C The run that scored 91.4% needed five days of training on a single GPU.
    N The baseline's held-out accuracy topped out at 78%, Mei noted in the experiment log.
    N Accuracy on the training set was 98.7%.
    N Training for a further 12 hours did not help.
    S Half a day of training on eight GPUs gave a held-out accuracy above 91%.
- documents:
    - |
      Cyclist Bastien Okafor abandoned the Tour of Lorraine on stage 12 after breaking his wrist in a crash, while leading the race.
  claims: |
    C Okafor rode on with a broken wrist and completed every stage of the Tour of Lorraine.
    C Okafor was lying ninth overall when the stage 12 crash ended his race.
    N Okafor's teammate Jens Aru rode on with a cracked rib and completed every stage.
    N Okafor had won stages 4 and 9 and led by 48 seconds.
    N Okafor finished ninth overall in last year's Tour of Lorraine.
    S A broken wrist forced race leader Okafor out on the twelfth stage.
- documents:
    - |
      The national museum will be free for visitors under 26 from March, while the adult ticket rises to €18.
  claims: |
    C From March a 22-year-old will pay €9 for general entry to the national museum, half of the adult price.
    C The museum is cutting its adult ticket price in March to draw bigger crowds.
    N From March visitors over 65 will pay €9, half of the adult price.
    N The adult ticket has cost €15 since 2018.
    N The museum is cutting the price of its audio guide in March.
    S Under-26s will not pay to enter the national museum from March.
- documents:
    - |
      Whistleblower Dana Eklund, a former safety engineer at Corvid Aerospace, told senators on Wednesday that managers had falsified inspection records.
  claims: |
    C Eklund, who has never worked for Corvid, gave evidence to senators for three hours on Wednesday.
    C Eklund failed to appear on Wednesday, and senators heard nothing from her.
    N Corvid's chief executive told senators on Wednesday that no records had been falsified.
    N Eklund, who worked for Corvid for 11 years, gave evidence for three hours.
    N Two Corvid managers failed to appear on Wednesday.
    S A former Corvid safety engineer accused managers of faking inspection records before senators on Wednesday.
- documents:
    - |
      The census put Tervola's population at 5.8 million, up 4% in a decade, with all of the growth coming from immigration.
  claims: |
    C Tervola has fewer inhabitants than it did ten years ago, the census shows.
    C A baby boom accounted for most of Tervola's population gain over the decade, demographer Ilkka Sow said.
    N Rural Tervola has fewer inhabitants than it did ten years ago, the census shows.
    N The capital grew 13% to 1.1 million, demographer Ilkka Sow said.
    N Tervola's population is projected to reach 6.2 million by 2045.
    S Immigration alone explains the 4% rise that took Tervola to 5.8 million people.
