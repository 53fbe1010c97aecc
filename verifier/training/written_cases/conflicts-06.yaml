- documents:
    - |
      A gunman wounded three people outside a nightclub in Port Sabine early on Sunday before surrendering to police.
  claims: |
    C The attacker fled in a dark sedan and has not been caught, Port Sabine police chief Lorna Diaz told a news conference.
    C Nine people were hit by gunfire outside the Port Sabine club on Sunday, among them a doorman, witnesses and medics said.
    N Nine shots were fired outside the Port Sabine club on Sunday, one of them hitting a doorman, witnesses and medics said.
    N None of the victims' injuries is life-threatening, police chief Lorna Diaz told a news conference.
    N The suspect, 27, had been thrown out of the club on Saturday evening.
    S The man who shot and injured three people at a Port Sabine nightclub on Sunday gave himself up.
- documents:
    - |
      Chipmaker Solvane will build a $7 billion factory near Dresden, with production starting in 2029 and 3,000 jobs created.
  claims: |
    C Solvane's $7 billion plant is going to Grenoble, which beat Dresden after months of lobbying.
    C The first chips will roll off the line at Solvane's new Dresden plant in 2032, chief executive Ada Mwangi said.
    N Solvane's new Dresden plant will reach full capacity in 2032, chief executive Ada Mwangi said.
    N The government will cover $2.5 billion of the cost through subsidies.
    N Solvane already runs a plant in Grenoble that employs 1,800 people.
    S Some 3,000 jobs will come with Solvane's planned factory outside Dresden.
- documents:
    - |
      The poet Lucan Ferro spent eleven years in exile in Mexico and returned to Spain in 1977, two years before his death.
  claims: |
    C Ferro never saw Spain again after going into exile, and he is buried in Veracruz.
    C After his homecoming, Ferro lived another twenty years and published six more collections.
    N Ferro's wife never saw Spain again, and she is buried in Veracruz.
    N Ferro published six collections in Mexico, none of which could be sold in Spain.
    N Ferro died in Seville in 1979, at the age of 71.
    S Ferro, who died in 1979, had come back to Spain after more than a decade in Mexico.
- documents:
    - |
      The homeowners' association voted to raise monthly dues from $180 to $210 to pay for a new roof on the clubhouse.
  claims: |
    C Dues will stay at $180 a month after the association voted against any increase, treasurer Phil Okada wrote.
    C The association's vote takes monthly dues to $250, with the extra money going to the clubhouse roof.
    N Treasurer Phil Okada had proposed dues of $250 a month.
    N The association voted against resurfacing the tennis courts.
    N The roof will cost $96,000 in all, and dues had not risen since 2019.
    S Homeowners will pay $30 more each month to fund a clubhouse roof.
- documents:
    - |
      Australia's Mia Carrow took gold in the 400 metres hurdles in 52.31 seconds, ahead of Jamaica's Shanice Bell and Dutch runner Fleur Aalders.
  claims: |
    C Bell dipped past Carrow on the line to claim the 400 metres hurdles title for Jamaica.
    C Carrow's winning time of 54.08 in the hurdles final was the slowest in twenty years.
    C New Zealand celebrated as its own Mia Carrow, running in the black vest, won the 400 metres hurdles.
    N Bell was leading Carrow at the eighth hurdle.
    N Carrow ran 54.08 in her heat and only just qualified.
    N Jamaica took gold in the 4x400 metres relay, ahead of Australia.
- documents:
    - |
      Water samples from 12 of the 50 wells tested in Corley Township exceeded the legal limit for arsenic, the state said.
  claims: |
    C All of the Corley wells that the state tested met the arsenic standard, a relief to residents.
    C The state found illegal arsenic levels in a majority of the 50 Corley wells, and is handing out bottled water.
    N All of the Corley wells that the state tested met the lead standard, a relief to residents.
    N The worst well held four times the legal limit, and the state is handing out bottled water.
    N Corley Township has about 600 private wells, most of which have never been tested.
    S Nearly a quarter of the Corley wells sampled had too much arsenic, according to the state.
- documents:
    - |
      Fashion retailer Juno Lane said online sales rose 22% over the holidays, offsetting a 5% decline in its stores.
  claims: |
    C Juno Lane's shops had a strong holiday season, with store sales up on the year before, while its website lagged.
    C Holiday web sales at Juno Lane more than doubled, chief executive Carys Adebayo said.
    N Holiday orders through Juno Lane's app more than doubled, chief executive Carys Adebayo said.
    N Juno Lane's total holiday sales rose 4%.
    N Rival Tamsin Grey said that its online sales fell 3% over the holidays.
    S Growth online made up for weaker store sales at Juno Lane during the holidays.
- documents:
    - |
      The Kessock and Northern Railway opened in 1872, ran for 64 miles between Kessock and Thorn Bay, and closed to passengers in 1965.
  claims: |
    C Passenger trains have run on the Kessock and Northern without interruption from its opening to the present day.
    C The 110-mile line from Kessock to Thorn Bay crossed eleven viaducts.
    N Freight trains ran on the Kessock and Northern until 1981.
    N A 12-mile branch to Glen Avar opened in 1890 and never paid its way.
    N Construction began in 1868 and required eleven viaducts.
    S The Kessock and Northern carried passengers from the 1870s to the mid-1960s.
- documents:
    - |
      Ambassador Ruben Achterberg was expelled from Kordovia on Thursday and given 48 hours to leave, after he met opposition leaders.
  claims: |
    C Kordovia gave Achterberg two weeks to pack his bags, the foreign ministry said in a statement on Thursday.
    C Achterberg got off with a reprimand on Thursday and will be allowed to remain in Kordovia as ambassador.
    N Kordovia gave three junior diplomats two weeks to pack their bags, the foreign ministry said in a statement.
    N Achterberg's government said that he had done nothing wrong and that the embassy would remain open.
    N Achterberg, ambassador since 2022, met the opposition leaders on Monday.
    S Kordovia on Thursday ordered Achterberg out of the country within two days.
- documents:
    - |
      The nightly backup job failed on 4 and 5 November because the storage bucket had reached its quota. It has run normally since the quota was raised.
  claims: |
    C Expired credentials, rather than any storage limit, were behind the backup failures of 4 and 5 November, Sven wrote in the ticket.
    C The nightly backup has failed every night since 4 November and is still broken.
    N Expired credentials were behind the backup failure of 17 August, Sven wrote in the ticket.
    N Nobody noticed the failures until 6 November, because the alert was muted.
    N The quota went from 10 TB to 25 TB.
    S A full storage quota broke the backup on two consecutive nights in November.
- documents:
    - |
      Animated film Moth and Lantern topped the weekend box office with $58 million, pushing the thriller Cold Ledger into second place.
  claims: |
    C Cold Ledger held on to the top spot this weekend, fending off the animated newcomer Moth and Lantern.
    C Moth and Lantern led the weekend chart with a modest $21 million, studio estimates showed.
    N Cold Ledger took $21 million in its second weekend, studio estimates showed.
    N Cold Ledger topped the box office the previous weekend with $44 million.
    N Moth and Lantern, which cost $150 million, does not open in China until next month.
    S Cold Ledger was runner-up to Moth and Lantern at the weekend box office.
- documents:
    - |
      Surgeons at Mercy Ridge Hospital separated conjoined twins Ana and Lia in a 14-hour operation on Tuesday. Both girls are in stable condition.
  claims: |
    C The operation to separate the twins took just four hours, lead surgeon Hamid Forsberg said.
    C Lia did not survive Tuesday's surgery, the hospital said, asking for privacy for the family.
    N Closing the incisions alone took four hours, lead surgeon Hamid Forsberg said.
    N The 14-month-old twins shared a liver but not a heart.
    N Lia will need two more operations and cannot go home before spring.
    S Ana and Lia are stable after being surgically separated on Tuesday.
- documents:
    - |
      The governor vetoed the plastic bag ban on Friday, saying it would raise costs for low-income shoppers.
  claims: |
    C The governor signed the plastic bag ban into law on Friday at a ceremony on the beach.
    C The governor gave no reason of any kind for Friday's veto of the bag ban.
    N The governor signed a ban on foam containers into law on Friday at a ceremony on the beach.
    N The bill's sponsor, Delphine Moy, said that the ban would not raise costs for anyone.
    N The bag ban passed the state senate 24-16, three votes short of a veto-proof majority.
    S Citing costs for poorer shoppers, the governor refused on Friday to approve the bag ban.
- documents:
    - |
      Brewer Hollin & Sons was founded in 1897 and remains wholly owned by the Hollin family.
  claims: |
    C Hollin & Sons has been a subsidiary of the drinks giant Brauwerk since the family sold out in 2014.
    C The Hollin brewery was started in 1952 by a former navy cook.
    N The Hollin family turned down an offer from the drinks giant Brauwerk in 2014.
    N Hollin's best-selling stout was introduced in 1952 by a former navy cook.
    N The company sold its 40 pubs in 2009 and is no longer run by a family member.
    S The Hollins still own all of the brewery, which dates from the 1890s.
- documents:
    - |
      A small plane crashed into a field near Lindale on Wednesday shortly after takeoff, killing the pilot, the only person on board.
  claims: |
    C The pilot and two passengers died in Wednesday's crash near Lindale, the sheriff's office said.
    C The aircraft went down near Lindale at the end of a three-hour flight, as it was coming in to land.
    C The pilot walked away from the wreck near Lindale with cuts and bruises.
    N No one on the ground was hurt in Wednesday's crash near Lindale, the sheriff's office said.
    N The four-seat aircraft had been setting out on a three-hour flight to Boise.
    N A pilot and two passengers died in a crash near Lindale in 2017.
- documents:
    - |
      Enrollment at Westmere College fell to 3,100 this autumn from 3,600 last year, and the college will eliminate its German and geology programs.
  claims: |
    C Westmere welcomed more students this autumn than last, president Alma Ruiz told trustees.
    C Geology was spared in Westmere's cuts and will continue, after a campaign by alumni.
    N Westmere welcomed more international students this autumn than last, president Alma Ruiz told trustees.
    N Philosophy was spared in Westmere's cuts and will continue, after a campaign by alumni.
    N Only 19 students are majoring in the two programs.
    S Westmere has 500 fewer students than a year ago and is dropping German and geology.
- documents:
    - |
      The comet, discovered by amateur astronomer Keiko Brandt in 1996, returns every 71 years and will next be visible in 2067.
  claims: |
    C Brandt's comet swings past the Sun once every 12 years, trailing a faint blue tail.
    C Brandt, a professional astronomer on the staff of the national observatory at the time, spotted the comet in 1996.
    N A second comet found by Brandt in 2003 swings past the Sun once every 12 years.
    N Professional astronomers at the national observatory confirmed the discovery two nights later.
    N The comet's nucleus is only 4 kilometres wide, and it poses no threat to Earth.
    S Keiko Brandt, an amateur, found the comet, which is due back in 2067.
- documents:
    - |
      Invoice 2209 for $14,500 was due on 15 August and remains unpaid. Accounts has sent the client two reminders.
  claims: |
    C The client settled invoice 2209 in full a week before it fell due, according to the ledger.
    C Nobody has yet reminded the client about invoice 2209, Marta noted.
    N The client settled invoice 2187 in full a week before it fell due, according to the ledger.
    N The client owes a total of $31,000 across three invoices.
    N The client has not replied to either reminder, Marta noted.
    S Despite two reminders, the client has not paid the $14,500 that was due in mid-August.
- documents:
    - |
      The Green Alliance won 61 of the 150 seats in Sunday's election, making it the largest party but leaving it short of a majority.
  claims: |
    C The Greens swept to an outright majority on Sunday and can govern alone for the first time.
    C The Green Alliance came second in seats on Sunday, behind the conservative National Union.
    N The National Union came second on Sunday with 44 seats, down from 70.
    N The Greens took 34% of the vote and gained 23 seats.
    N Together with the Liberals, the Greens would command a majority of 79 seats.
    S No party won more seats on Sunday than the Green Alliance, which still lacks a majority.
- documents:
    - |
      Divers located the wreck of the steamer Clara Voss, which sank in a storm in 1913, at a depth of 160 metres in Lake Huron.
  claims: |
    C The Clara Voss, lost in a 1931 collision in calm weather, was carrying iron ore.
    C The wreck of the Clara Voss sits upright in just 20 metres of water, the search team said.
    N The Clara Voss, launched in 1894, was carrying iron ore and a crew of 22.
    N The wreck sits upright 20 miles from shore, the search team said.
    N The team has no plans to raise the ship, whose lifeboats were never found.
    S The Clara Voss has been found more than 500 feet down in Lake Huron.
- documents:
    - |
      Ride-hailing firm Zoomly will lay off 1,200 people, or 15% of its staff, mostly in marketing and recruiting.
  claims: |
    C Engineers will bear the brunt of Zoomly's 1,200 job cuts, according to an internal memo.
    C Zoomly is shedding 40% of its workforce in the new round of cuts, as it races to break even.
    N About 100 engineers will be among those let go, according to an internal memo.
    N Zoomly is cutting 40% of its office space as it races to break even.
    N Zoomly laid off 500 people last year, mostly in customer support.
    S Marketing and recruiting will take most of Zoomly's 1,200 layoffs.
- documents:
    - |
      Guitarist Eddie Salcedo left the band Paper Tigers in 1984 and was replaced by Moira Finch, who played on their next four albums.
  claims: |
    C Salcedo stayed with Paper Tigers without a break until they split in 1996.
    C Finch's time in Paper Tigers was brief, and she never appeared on any of their records.
    C Salcedo joined Paper Tigers in 1984 as the replacement for the departing Moira Finch.
    N Drummer Con Healy stayed with Paper Tigers without a break until they split in 1996.
    N Salcedo rejoined the band for a single charity concert in 2005.
    N Finch had never played in a professional band before 1984.
- documents:
    - |
      The agency approved the weight-loss pill Lentrava for adults on Thursday, but required a warning about liver damage.
  claims: |
    C Lentrava was cleared on Thursday with no safety warnings on its label, a win for its maker.
    C The agency put off a decision on Lentrava on Thursday, asking for another year of data on adults.
    N The agency put off a decision on Lentrava for teenagers, asking for another year of data.
    N Lentrava's label carries no warning about heart problems, a win for its maker.
    N European regulators rejected Lentrava in June.
    S Lentrava won approval for adults on Thursday, on condition that it warn of liver damage.
- documents:
    - |
      Heavy snow closed Tarnow Pass on Monday, stranding about 400 motorists overnight. The road reopened at noon on Tuesday.
  claims: |
    C Tarnow Pass stayed shut from Monday right through to Friday, the highway agency said.
    C A rockslide on a dry, clear day was what blocked Tarnow Pass on Monday and trapped hundreds of drivers.
    N The higher Elk Pass stayed shut from Monday right through to Friday, the highway agency said.
    N Soldiers brought blankets to some 250 stranded vehicles, and no one was hurt.
    N Seventy centimetres of snow fell in only 12 hours.
    S Hundreds of drivers spent Monday night stuck at snowbound Tarnow Pass.
- documents:
    - |
      The A/B test showed that the shorter signup form increased conversions from 3.2% to 4.1%, so the team will roll it out to all users.
  claims: |
    C Conversions dropped with the shorter form, analyst Bea Lindahl reported after the two-week test.
    C The team has decided to scrap the shorter signup form and keep the long one for everybody.
    N Newsletter opt-ins dropped with the shorter form, analyst Bea Lindahl reported after the two-week test.
    N On mobile, conversions went from 2.0% to 3.3%.
    N An earlier test of a new button color showed no change in conversions.
    S The shorter form raised conversions by 0.9 percentage points and is going out to everyone.
- documents:
    - |
      Former mayor Celeste Varga pleaded not guilty on Monday to taking $250,000 in bribes, and was released on bail.
  claims: |
    C Varga admitted the bribery charges in court on Monday, under a deal with prosecutors.
    C The judge refused bail on Monday and sent Varga to the county jail to await trial.
    N Developer Ross Tiernan admitted paying the bribes, under a deal with prosecutors.
    N The judge set bail at $500,000 and said that Varga may not leave the state.
    N Prosecutors had asked that Varga be held in jail until her trial in October.
    S Varga denied the bribery charges in her plea on Monday and is out on bail.
- documents:
    - |
      Saffra is a sheep's milk cheese from the island of Keros, aged in caves for at least six months.
  claims: |
    C Made entirely from cow's milk, Saffra has a pale rind and a nutty taste.
    C Saffra is a fresh cheese, sold within a week of being made.
    N Keros also produces Mirra, a fresh goat's cheese sold within a week of being made.
    N The most prized wheels of Saffra are aged for two years.
    N Only nine dairies make Saffra, and little of it is exported.
    S Saffra, made from ewes' milk, matures in caves for half a year or more.
- documents:
    - |
      The country will impose a 25% tariff on imported steel from 1 June, with an exemption for Canada, the trade ministry said.
  claims: |
    C Canadian mills will pay the new steel duty like everyone else, the trade ministry said, dashing hopes in Ottawa.
    C The new levy on foreign steel has been set at 10% and starts in June.
    N Mexican mills will pay the new steel duty like everyone else, the trade ministry said.
    N A separate levy on foreign aluminum has been set at 10% and starts in July.
    N Carmakers warned that the tariff would add $400 to the price of a vehicle.
    S Canadian steel will be spared a 25% tariff that takes effect at the start of June, according to the trade ministry.
- documents:
    - |
      Thirty-eight pilot whales stranded on Farewell Sands on Friday. Volunteers refloated 26, and the rest died.
  claims: |
    C Every whale in Friday's stranding at Farewell Sands died despite a night-long effort by volunteers.
    C More than 200 pilot whales came ashore at Farewell Sands on Friday, the conservation department said.
    N More than 200 volunteers came to Farewell Sands on Friday, the conservation department said.
    N Every whale in a 2017 stranding at Farewell Sands died.
    N Three of the dead whales were calves, and scientists do not know why the pod came ashore.
    S Twelve of the pilot whales that beached on Friday did not survive.
- documents:
    - |
      Inventor Josiah Penhale patented the rotary seed drill in 1841 and sold the rights to his brother-in-law for £200.
  claims: |
    C Penhale held on to the rights to his seed drill all his life, and the royalties made him rich.
    C The rights to the drill fetched Penhale £5,000, paid by his wife's brother.
    N The drill earned Penhale's brother-in-law £5,000 a year, and the royalties made him rich.
    N Penhale built his first prototype in 1836 and never learned to read.
    N Penhale patented a threshing machine in 1850 and kept the rights.
    S For £200, Penhale's brother-in-law bought the rights to the seed drill patented in 1841.
