- documents:
    - |
      "We lost about 60 houses," Mayor Tove Abiodun said on Saturday, a day after a tornado struck Millers Crossing, killing four people.
  claims: |
    C The twister that hit Millers Crossing on Wednesday was on the ground for 18 miles, the weather service said.
    C Remarkably, everyone in Millers Crossing survived Friday's tornado, which flattened the high school gym.
    N "It sounded like a freight train and we had no warning," said resident Carl Dufresne, 67.
    N The governor said on Saturday that storms had destroyed about 300 houses and killed 11 people across the state.
    N Remarkably, everyone in the high school gym survived Friday's tornado.
    S Four people died in Friday's tornado in Millers Crossing, where the mayor put the loss at some 60 homes.
- documents:
    - |
      Operating margin at Bexley Logistics narrowed to 6.2% in the first half from 8.0% a year earlier, as fuel and wage costs rose.
  claims: |
    C Bexley's first-half operating margin widened from a year before, which finance director Anil Strand credited to automated depots.
    C Cheaper fuel brought Bexley's fuel costs down in the first half, the company said in its interim report.
    N Bexley's first-half revenue grew 8% from a year before, which finance director Anil Strand credited to new contracts.
    N Bexley's warehousing unit posted a first-half operating margin of 11.5%.
    N Bexley expects its operating margin to recover to 7.5% in the second half.
    S Higher fuel and pay bills took 1.8 points off Bexley's first-half operating margin.
- documents:
    - |
      Mathematician Sofia Adler-Nwosu proved the conjecture in 1974, while teaching at the University of Leiden.
  claims: |
    C The conjecture resisted every attempt at proof until 1991, when Adler-Nwosu finally settled it.
    C Adler-Nwosu made her name by disproving the conjecture with a counterexample of a few lines.
    N The conjecture, posed in 1931, had resisted every earlier attempt at proof.
    N A shorter proof was published in 1991 by Daniel Okabe.
    N Adler-Nwosu left Leiden for Chicago in 1980 and never returned to the subject.
    S Adler-Nwosu was teaching at Leiden when she proved the conjecture in the mid-1970s.
- documents:
    - |
      The library board agreed to open the Eastside branch on Sundays from 1 p.m. to 5 p.m., beginning in September.
  claims: |
    C Eastside's new Sunday hours will run from 9 a.m. to noon, director Joy Matsuda told the board.
    C Trustees turned down Sunday opening at Eastside, saying that there was no money for extra staff.
    N Eastside's Saturday hours run from 9 a.m. to noon, director Joy Matsuda told the board.
    N Trustees turned down Sunday opening at Westgate, saying that there was no money for extra staff.
    N The extra hours will cost $38,000 a year and will be reviewed in March.
    S Starting in September, the Eastside branch will open for four hours on Sunday afternoons.
- documents:
    - |
      Opener Harsha Wijeratne scored 143 as the Southern Kings beat Highveld by six wickets in Colombo on Thursday.
  claims: |
    C Wijeratne fell for 96 in Thursday's win over Highveld, four short of what would have been his tenth century.
    C Wijeratne's 143 was in vain as the Kings slid to defeat against Highveld in Colombo.
    C The Kings scraped home against Highveld by a single wicket on Thursday, with two balls to spare.
    N Captain Ravi Dassan fell for 96 in Thursday's win over Highveld, four short of a century.
    N Wijeratne was dropped on 12 and went on to hit seven sixes.
    N Highveld still lead the five-match series 2-1.
- documents:
    - |
      Researchers found microplastics in 83% of 240 fish sampled from the Baltic Sea, with the highest levels in cod.
  claims: |
    C Cod were the least contaminated of the Baltic species examined, marine biologist Aino Petrov said.
    C Only about one in ten of the Baltic fish had plastic in it, the team reported on Monday.
    N Sprat were the least contaminated of the Baltic species examined, marine biologist Aino Petrov said.
    N Only about one in ten of the Baltic fish had plastic in its muscle tissue, the team reported on Monday.
    N A 2015 survey found microplastics in 28% of fish sampled from the North Sea.
    S More than four in five of the Baltic fish tested contained microplastics.
- documents:
    - |
      Copper miner Andara Resources suspended operations at its Cerro Alto mine on Tuesday after protesters blocked the access road.
  claims: |
    C Cerro Alto kept operating normally throughout Tuesday and since, in spite of the blockade, a union official said.
    C Andara halted Cerro Alto on Tuesday with the access road clear and no protest under way, blaming low prices.
    N Andara's Rio Seco mine kept operating normally throughout Tuesday, a union official said.
    N The roughly 300 protesters say that the mine has not paid for water rights.
    N Cerro Alto, which produces 2% of the world's copper, was also shut for 50 days in 2022.
    S A road blockade led Andara to stop work at Cerro Alto on Tuesday.
- documents:
    - |
      The island of St. Aubrey became independent from Britain on 12 July 1979, with Cedric Lamont as its first prime minister.
  claims: |
    C St. Aubrey gained its independence from France, its colonial ruler until July 1979.
    C Hyacinth Greaves, a former schoolteacher, was the first person to serve as St. Aubrey's prime minister.
    C St. Aubrey marks its independence every 3 October, the exact date on which British rule ended in 1966.
    N France ruled St. Aubrey until 1783, when it was ceded to Britain.
    N Hyacinth Greaves, a former schoolteacher, was the first woman to serve as St. Aubrey's prime minister.
    N St. Aubrey did not become a republic until October 1996.
- documents:
    - |
      Security review: the penetration test found two high-severity flaws in the admin portal, and both were patched before launch.
  claims: |
    C The admin portal went live with one of the two high-severity flaws still open, according to Noemi's report.
    C Testers gave the admin portal a clean bill of health, with nothing rated above low severity.
    N The admin portal went live with five low-severity flaws still open, according to Noemi's report.
    N Testers gave the mobile app a clean bill of health, with nothing rated above low severity.
    N The test took eight days and found 14 issues in total.
    S The two high-severity flaws found in the admin portal were fixed ahead of its launch.
- documents:
    - |
      Prince Leopold of Varenne, 74, underwent hip surgery on Monday and is expected to leave the hospital within a week, the palace said.
  claims: |
    C The 81-year-old Prince Leopold was said to be in good spirits after Monday's hip operation.
    C The palace said that Monday's operation on Leopold was on his heart and had nothing to do with his hip.
    N Leopold, who had heart surgery in 2018, was said to be in good spirits.
    N The prince will not resume public duties for two months.
    N His 81-year-old sister, Princess Marthe, visited him on Tuesday.
    S Leopold should be out of hospital within seven days of Monday's hip operation, according to the palace.
- documents:
    - |
      New car registrations in Belgravia rose 9% in April to 61,000, with electric models accounting for 27% of the total.
  claims: |
    C Electric cars took more than half of Belgravia's new car market in April, the dealers' association said.
    C April was another down month for Belgravia's new car market, with registrations sliding to 48,000.
    N Electric and hybrid cars together took more than half of Belgravia's new car market in April, the dealers' association said.
    N April was another down month for diesel cars in Belgravia, with registrations sliding to 4,800.
    N Registrations in the first four months of the year totaled 230,000, down 2%.
    S Just over a quarter of the 61,000 cars registered in Belgravia in April were electric.
- documents:
    - |
      Police said the bomb threat that emptied Central Station for three hours on Thursday was a hoax, and no explosives were found.
  claims: |
    C Bomb squad officers defused a live explosive device in a locker at Central Station on Thursday, as commuters waited outside.
    C Central Station was cleared for just 20 minutes on Thursday before passengers were let back in.
    N Bomb squad officers examined a suitcase in a locker at Central Station on Thursday, as commuters waited outside.
    N The caller claimed that a bomb would go off in 20 minutes.
    N Some 90 trains were canceled, and delays lasted for six hours.
    S Thursday's threat against Central Station turned out to be fake, according to police.
- documents:
    - |
      The sales team closed 42 deals in the fourth quarter, worth $3.1 million, beating its target of $2.8 million.
  claims: |
    C Sales came in under target in the fourth quarter after two large deals slipped, Theo told the board.
    C Fourth-quarter bookings from the team's 42 deals added up to $4.6 million.
    N Sales came in under target in the third quarter after two large deals slipped, Theo told the board.
    N The largest of the fourth-quarter deals was worth $460,000.
    N The team lost 17 deals to competitors, and its next target is $3.5 million.
    S The sales team exceeded its fourth-quarter goal by $300,000.
- documents:
    - |
      The Order of the Silver Oar was established in 1815 by King Haakon and is awarded only to civilians for rescues at sea.
  claims: |
    C The Silver Oar is a military decoration, given to serving naval officers for valor in battle.
    C Queen Astrid created the Order of the Silver Oar in 1902, after a disastrous winter of shipwrecks.
    N Queen Astrid redesigned the order's badge in 1902, adding a blue ribbon.
    N Naval officers who save lives at sea receive the Anchor Cross instead.
    N The order has been awarded only 212 times, and never to a foreigner.
    S Founded by King Haakon, the Silver Oar honors civilians for sea rescues.
- documents:
    - |
      A pedestrian was seriously injured when a delivery van struck her on Kiln Road on Monday evening. The driver stopped at the scene.
  claims: |
    C Police are hunting a van driver who sped off without stopping after hitting a woman on Kiln Road on Monday.
    C The woman hit by a van on Kiln Road on Monday escaped with minor grazes, paramedics said.
    C The woman was riding a motorcycle along Kiln Road when the delivery van hit her on Monday evening.
    N Police are hunting a car driver who sped off after hitting a cyclist on Forge Street on Monday.
    N The van's passenger escaped with minor grazes, paramedics said.
    N The driver, 45, had not been drinking and was not arrested.
- documents:
    - |
      The rocket's first stage landed successfully, but the upper stage failed, and all 22 satellites were lost.
  claims: |
    C The mission placed its 22 satellites in their intended orbit about an hour after liftoff, and all are working, the company said.
    C The first stage missed its landing and broke apart in the ocean, engineers said.
    N The company's previous mission placed 20 satellites in their intended orbit.
    N The upper stage shut down 40 seconds early because of an oxygen leak, engineers said.
    N The satellites were insured for $60 million, and no one was hurt.
    S An upper-stage failure meant that none of the 22 satellites survived, though the first stage landed.
- documents:
    - |
      Rent for the two-bedroom flat is £1,450 a month, including water but not electricity, and pets are not allowed.
  claims: |
    C The landlord welcomes cats and dogs in the two-bedroom flat for a small extra deposit.
    C All utilities, electricity among them, are covered by the flat's £1,450 rent.
    N The one-bedroom flat downstairs rents for £1,100 and allows cats.
    N A deposit of £1,670 is due on signing.
    N Broadband is included as well, but parking is not.
    S The £1,450 monthly rent covers water, while electricity is extra.
- documents:
    - |
      Opposition leader Kwabena Sirleaf was arrested at the airport on Sunday as he returned from two years in exile.
  claims: |
    C Officers seized Sirleaf at his home on Sunday, hours after he had passed unhindered through the airport, his wife said.
    C Sirleaf, who had been living abroad for the past 15 years, was detained on Sunday as supporters chanted his name.
    N Officers searched Sirleaf's home on Sunday and seized two laptops, his wife said.
    N Sirleaf, who has led his party for the past 15 years, was detained as supporters chanted his name.
    N About 80 of his supporters were arrested in the city center on Monday.
    S Sirleaf's return from exile on Sunday ended in his arrest at the airport.
- documents:
    - |
      The Oakridge solar project was canceled in March after its estimated cost doubled to $900 million.
  claims: |
    C Oakridge has never been canceled and is on track to open next spring, the utility said.
    C By the time it was dropped in March, Oakridge's estimated price tag had crept up by a mere 10%.
    N The Pine Flats solar project is on track to open next spring, the utility said.
    N The utility had already spent $70 million on Oakridge, which customers will not have to repay.
    N Oakridge would have supplied 150,000 homes from 2028.
    S Oakridge, once estimated at about $450 million, was scrapped in March.
- documents:
    - |
      Chess prodigy Arjun Melik, 14, became the country's youngest grandmaster on Saturday by drawing his final game in Reykjavik.
  claims: |
    C Melik clinched the title on Saturday with a win in his last game in Reykjavik, sacrificing a rook on move 23.
    C At 17, Melik earned the grandmaster title in Reykjavik on Saturday, a year after leaving school.
    N Melik won his first four games in Reykjavik and finished third.
    N The previous national record holder, Lena Sarkis, earned the title at 17.
    N Melik is not the world's youngest grandmaster, a record set at age 12.
    S A last-round draw in Reykjavik made 14-year-old Melik his country's youngest grandmaster.
- documents:
    - |
      Bird flu was confirmed at a turkey farm in Hadley County on Wednesday, and all 46,000 birds will be culled.
  claims: |
    C Tests at the Hadley County turkey farm all came back negative for bird flu, and the flock will be spared.
    C The infected Hadley County farm, which kept 460,000 turkeys when the virus was confirmed, has been sealed off.
    N Tests on the farm's twelve workers all came back negative for bird flu.
    N Some 460,000 birds have been culled statewide since January.
    N Officials said that properly cooked turkey poses no risk.
    S A Hadley County farm will lose its entire flock of 46,000 turkeys after a bird flu finding.
- documents:
    - |
      Publisher Larkspur Media will end the print edition of the Evening Courier on 31 December but continue it online.
  claims: |
    C The Evening Courier will shut down completely at the end of the year, website and all, staff were told.
    C The last printed Courier will roll off the presses on 30 June, Larkspur said.
    N Larkspur's Sunday Herald will shut down completely at the end of the year, website and all, staff were told.
    N The Courier's print circulation has dropped to 11,000 from a peak of 240,000.
    N Larkspur said that no reporters would lose their jobs, but 35 printers will.
    S The Evening Courier becomes online-only after December.
- documents:
    - |
      The soil samples were stored at minus 80 degrees Celsius and sequenced within two weeks of collection.
  claims: |
    C The team kept the soil samples at room temperature from collection until sequencing.
    C The soil samples sat for over a year before any of them was sequenced.
    N The team kept the water samples at 4 degrees Celsius and analyzed them within a day.
    N Soil collection took place over the course of a year, at 36 sites.
    N Three samples did not yield enough reads and were left out of the analysis.
    S The soil was kept frozen and was sequenced no more than 14 days after it was collected.
- documents:
    - |
      Ratings agency Moorgate downgraded Pelagia's debt by one notch to BB on Friday, citing a widening budget deficit.
  claims: |
    C Pelagia earned an upgrade from Moorgate on Friday, sending its bonds higher.
    C Moorgate slashed Pelagia's rating by three notches on Friday, and warned that more cuts could follow.
    N Rival agency Stanhope left Pelagia's rating unchanged at BB+ last month.
    N Moorgate has now cut Pelagia's rating by three notches since 2021.
    N Pelagia's finance minister said that the deficit would narrow next year and called the move unjustified.
    S A growing deficit prompted Moorgate to lower Pelagia to BB on Friday.
- documents:
    - |
      The Lantern Festival in Hoi Lam drew a record 220,000 visitors over three days, despite rain on the opening night.
  claims: |
    C Attendance at this year's Hoi Lam festival was down on last year's, which organizers blamed on the weather.
    C The Hoi Lam festival opened on a dry, cloudless night, without a drop of rain.
    N Spending at this year's Hoi Lam festival was down on last year's, which stallholders blamed on the weather.
    N The festival closed on a dry, cloudless night, with 95,000 people in the streets.
    N Organizers had expected only 180,000 visitors.
    S Hoi Lam's three-day festival had its biggest crowd ever.
- documents:
    - |
      Action item: Wanjiru will send the revised floor plan to the landlord by Friday. The move itself is set for 17 October.
  claims: |
    C The office move is scheduled for 2 December, so packing crates will arrive the week before.
    C The revised floor plan is not going to the landlord at all, the group decided.
    N Packing crates will arrive on 10 October, and Stefan will hand them out.
    N Stefan will send the seating chart to team leads by Wednesday.
    N The landlord did not accept the first floor plan, because it blocked a fire exit.
    S Wanjiru has until Friday to get the updated floor plan to the landlord.
- documents:
    - |
      Tennis great Paloma Iversen, who won nine major singles titles, announced her retirement on Wednesday at the age of 36.
  claims: |
    C Iversen, a 14-time major singles champion, broke the news in a video filmed at her childhood club.
    C Iversen said on Wednesday that she has no plans to retire and wants to play until she is 40.
    N Iversen, who also won five major doubles titles, broke the news in a video filmed at her childhood club.
    N Iversen won 61 tournaments in all but never an Olympic medal.
    N Iversen turned professional at 16 and won her first major at 21.
    S Nine-time major singles winner Iversen, 36, said on Wednesday that she is retiring.
- documents:
    - |
      The Great Fire of Alderwick in 1788 began in a bakery, burned for two days and destroyed about 400 houses, though only six people died.
  claims: |
    C Hundreds of townspeople perished in the Alderwick fire of 1788, many of them trapped in cellars.
    C The 1788 fire broke out in a ship moored at Alderwick's quay and spread ashore from there.
    N Thousands of townspeople were left homeless by the Alderwick fire of 1788.
    N The 1788 fire spread to three ships moored at Alderwick's quay.
    N Rebuilding took eleven years, and thatched roofs were never allowed again.
    S Six lives and some 400 houses were lost in Alderwick's two-day fire.
- documents:
    - |
      Payments firm Tillpoint said co-founder Esra Lindholm sold 2 million shares last week, reducing her stake to 9%.
  claims: |
    C Lindholm added to her Tillpoint holding last week, leaving her with a bigger stake than before.
    C After last week's sale Lindholm no longer owns any of Tillpoint, a filing showed.
    N Fellow co-founder Max Adeyemi added to his Tillpoint holding last week, taking it to 14%.
    N The sale brought Lindholm about $74 million, a filing showed.
    N Lindholm no longer sits on Tillpoint's board.
    S Lindholm holds 9% of Tillpoint after offloading two million shares, the firm said.
- documents:
    - |
      Reservoirs serving Santa Brisa are 31% full, and the city has banned lawn watering until further notice.
  claims: |
    C Santa Brisa's reservoirs stand at about three-quarters of capacity, the water authority said.
    C Santa Brisa residents are free to water their lawns twice a week under the current rules.
    N Santa Brisa's reservoirs are normally at about three-quarters of capacity at this time of year, the water authority said.
    N Santa Brisa residents are free to water vegetable gardens twice a week under the current rules.
    N The smallest of the reservoirs, Los Pinos, is only 12% full.
    S With its reservoirs less than a third full, Santa Brisa has prohibited watering lawns.
