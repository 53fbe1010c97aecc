- documents:
    - |
      Marketing: So, um, I surveyed a hundred commuters about the, the backpack. Number one thing, waterproof. Then weight. Colour came dead last, which, uh, surprised me.
      Project Manager: And the solar panel?
      Marketing: Under-thirties love it. Over-fifties, not at all, they won't pay for it.
      Industrial Designer: It's also, I mean, it's four hundred grams. And in a northern winter it'd charge basically nothing.
      User Interface: What if it clips on? Like, sold separately.
      Project Manager: Ooh. Yeah. Everyone okay with that?
      Industrial Designer: Mm-hmm.
      Marketing: Yep.
      Project Manager: Done. Zips or magnets?
      Industrial Designer: I wanted magnets, but they, they failed the rain test, so zips.
      Project Manager: Right. Oh, and head office emailed, the logo has to be on the front, and it has to be orange. That's not up for discussion.
      User Interface: It's going to look like a traffic cone.
      Project Manager: Probably, yeah.
  claims: |
    S Commuters ranked waterproofing first and colour last.
    C Weight was the top priority among the commuters surveyed.
    S Younger respondents were keener on the solar panel than older ones.
    C People over fifty were the most willing to pay for a solar panel.
    S The industrial designer raised doubts about the panel's weight and its winter performance.
    C Marketing objected that the solar panel weighs four hundred grams.
    S The team agreed to offer the solar panel as a separate clip-on accessory.
    C The solar panel will be built into every backpack.
    C The clip-on idea was proposed by the project manager.
    S Zips were chosen because magnetic closures did not pass rain testing.
    C Magnets were chosen because the zips failed the rain test.
    S The industrial designer would have preferred magnets.
    S An orange logo on the front is a requirement from head office.
    C The team voted to make the logo orange.
    S The user interface designer was unenthusiastic about the look of the logo.
    N The clip-on panel will retail for thirty euros.
    N Head office wants orange because it improves cyclists' visibility.
    N Most of the commuters surveyed were under thirty.
    S Marketing had not expected colour to matter so little.
    N The backpack will be made of recycled nylon.
- documents:
    - |
      From: Castellan & Obuya LLP (Nadia Obuya)
      To: Piet Ramaswamy
      Subject: Lease, 40 Tanner Street

      Piet, the landlord has responded. She accepts the five-year term and three months rent-free (we asked for six). She refuses a break clause at year two but offers one at year three. Rent stays at £28,000. She also wants a personal guarantee from you. I strongly advise against this; offer a larger deposit instead. Note that the building's permitted use doesn't yet cover hot food.
    - |
      From: Piet Ramaswamy
      To: Nadia Obuya

      Year three is OK, and I can live with the three months. No guarantee, my house is all I have. Offer six months' deposit. I've applied to the council about hot food and they say eight weeks. I won't sign until that comes through. The builder is pencilled in for July.
  claims: |
    S The landlord granted half of the rent-free period that was requested.
    C The landlord agreed to six months rent-free.
    S Piet accepts a break clause in the third year.
    C The landlord offered a break clause at year two.
    S Nadia advised her client not to give a personal guarantee.
    C Nadia recommended giving a personal guarantee instead of a larger deposit.
    S Piet followed his lawyer's advice and proposed a six-month deposit.
    N The landlord accepted the larger deposit in place of the guarantee.
    S Piet won't sign before he has permission for hot food.
    C The council has approved the sale of hot food at the premises.
    S The council expects the application to take about two months.
    C Nadia submitted the hot food application on Piet's behalf and Piet was not involved.
    S The rent is unchanged at £28,000.
    C The landlord raised the rent to £28,000.
    S Building work is provisionally scheduled for July.
    N Piet plans to open a noodle bar at 40 Tanner Street.
    N The landlord wants a guarantee because her last tenant defaulted.
    S Both sides are agreed on a five-year lease.
    N Another tenant has made an offer for the premises.
    C Piet has already signed the lease.
- documents:
    - |
      Nurse: Night line, this is Temperance.
      Caller: Hi, it's about my son, Luka, he's four. He's got a temperature, thirty-nine one. It was thirty-eight four at dinner.
      Nurse: Any rash? Stiff neck?
      Caller: No, neither. He keeps pulling at his left ear. His sister had a cold last week.
      Nurse: Drinking? Weeing?
      Caller: Drinking, yes. Wouldn't eat. He went to the toilet an hour ago.
      Nurse: What's he had?
      Caller: Paracetamol at six. Nothing else.
      Nurse: It's eleven now, so he can have another dose. It sounds like it could be an ear infection, but someone needs to look. I don't think you need the hospital tonight. Go straight in if he gets a rash or is hard to wake.
      Caller: Should I put him in a cold bath?
      Nurse: No, don't. Just light pyjamas. I've booked you with Dr. Haugen at 8:40.
  claims: |
    S Luka's fever has gone up since dinner.
    C Luka's temperature has come down from 39.1 to 38.4.
    S The four-year-old has no rash and is still taking fluids.
    C Luka has a rash and a stiff neck.
    S He has been tugging at one ear and refused food.
    C Luka had a cold last week.
    S His only medication so far was paracetamol, five hours before the call.
    C The caller had given him both paracetamol and ibuprofen.
    S The nurse thought an ear infection possible but said he needs to be examined.
    N Dr. Haugen diagnosed an ear infection.
    S The parent should take him to hospital if he becomes difficult to rouse.
    C Temperance told the caller to take Luka to the hospital immediately.
    S The nurse advised against a cold bath.
    C The nurse suggested a cold bath to bring the fever down.
    S An appointment was made for 8:40.
    N Luka caught the infection from his sister.
    N Luka has had several ear infections before.
    S The nurse said another dose of paracetamol could be given.
    N The nurse said he would probably need antibiotics.
    C The nurse told the caller to wait until morning before giving any more paracetamol.
- documents:
    - |
      ANCHOR: Bus drivers walk out on Monday. I'm joined by Concepta Marangwe from the union and Julian Strand of Citylink. Ms. Marangwe, you were offered five percent.
      MARANGWE: Five over two years. We want eight, this year. But it's the toilets as much as the money. Drivers go five hours with no break.
      STRAND: That's simply not true, the maximum is four. And passenger numbers are still fifteen percent below where they were. Eight percent would mean cutting routes.
      MARANGWE: You paid shareholders six million.
      STRAND: The parent company did, from its rail business.
      ANCHOR: Will anything run?
      STRAND: School buses and the hospital route. Nothing else.
      ANCHOR: Any chance it's called off?
      MARANGWE: We'll meet the mediator Saturday. If there's a serious offer, we'll suspend it. But ninety-two percent voted for this.
  claims: |
    S The union wants an 8% rise this year, while the company has offered 5% spread over two years.
    C Citylink has offered drivers five percent a year for two years.
    S Marangwe says that working conditions matter as much as pay in the dispute.
    C Marangwe said that the strike is only about money.
    S The two guests disagree about how long drivers go without a break.
    C Strand admitted that drivers work five hours without a break.
    S Strand warned that meeting the demand would lead to fewer routes.
    N Citylink has already cut several routes.
    S According to Strand, the shareholder payout came from the parent company's rail operations.
    C Strand denied that any money had been paid to shareholders.
    S Only school and hospital services will operate during the strike.
    C All buses, including school services, will stop on Monday.
    S The walkout could be suspended if a serious offer is made.
    C The union has called off Monday's strike.
    S More than nine in ten voted in favour of striking.
    C Strand said passenger numbers are up fifteen percent.
    N The strike is scheduled to last three days.
    N Passenger numbers have fallen because more people work from home.
    S Talks with a mediator are set for two days before the strike.
    N Strand promised to bring an improved offer on Saturday.
- documents:
    - |
      Case 20944: Wrong item received
      Customer: Hollis Yamamoto-Reid

      > I ordered the Tern boots in brown, size 9. I got black, size 7. The packing slip has someone else's name on it. I need them for a hiking trip on the 22nd.

      Reply from Esperanza, Ridgeback Outfitters:
      > So sorry, Hollis. Two labels were swapped at our warehouse. Brown in a 9 is sold out until next month. I can send the 9 in grey by overnight courier, or refund you in full. Either way, please return the black pair with the prepaid label.

      Customer:
      > Grey's fine. I can't get to a post office before the trip though.

      Reply from Esperanza:
      > No problem, you have 30 days. The grey pair costs $15 more but we won't charge the difference. It ships today.

      Satisfaction rating: 4/5. "Quick fix, but I did want brown."
  claims: |
    S Hollis received boots in the wrong colour and the wrong size.
    C Hollis ordered black boots in size 7.
    S The mix-up was caused by switched labels at the warehouse.
    C Esperanza blamed the courier for the mix-up.
    S The pair originally ordered is out of stock.
    C Esperanza sent a replacement pair in brown.
    S Hollis chose a grey replacement over a refund.
    C Hollis received a full refund as well as the grey boots.
    S The store absorbed the $15 price difference.
    C Hollis had to pay $15 more for the grey pair.
    S The wrong boots must be sent back within 30 days, at no cost to the customer.
    C Hollis was told to keep the black pair.
    S Hollis needs the boots for a hike on the 22nd.
    N The other customer has also complained about the swap.
    S The customer was pleased with the speed but disappointed about the colour.
    N Hollis has ordered from Ridgeback Outfitters several times.
    N The grey boots fitted well on the trip.
    S Hollis is unable to reach a post office before the trip.
    N Esperanza added a discount code for a future order.
    C Hollis gave the service the top rating.
- documents:
    - |
      Board of Trustees, Eastmere Food Bank. Transcript, item 4.

      Director (Shoshana Quaye): Demand's up again. We served, um, 2,300 households in October, against 1,800 a year ago. Food donations are down, cash is slightly up. And the van has finally died.
      Trustee Ferrante: Buy or lease?
      Quaye: Used refrigerated, thirty-two thousand. Or lease at nine hundred a month. The Larkspur Foundation has hinted it might cover half of a purchase.
      Trustee Ng: Hinted.
      Quaye: We hear in January.
      Trustee Ng: Then lease short-term and revisit. So moved.
      Trustee Ferrante: Second.
      Trustee Baptiste: I'll have to sit this out, my brother-in-law runs the leasing firm.
      Chair: Thank you. Six in favor, none against, one abstention. Shoshana, you also wanted Saturday opening?
      Quaye: I did, but I'm withdrawing that. We don't have the volunteers.
  claims: |
    S The food bank served 500 more households in October than a year earlier.
    C The number of households served fell to 1,800.
    S Gifts of food have declined, while monetary gifts have risen a little.
    C Both food and cash donations are down.
    S The trustees voted to lease a van for the time being.
    C The board approved buying a used van for thirty-two thousand.
    S A foundation might pay half the price of a van, with a decision due in January.
    C The Larkspur Foundation has committed to paying for half of the van.
    S Baptiste abstained because of a family connection to the leasing company.
    C Baptiste voted against the lease.
    C Ng's brother-in-law runs the leasing firm.
    S Nobody opposed Ng's motion.
    S Quaye dropped her proposal to open on Saturdays for lack of volunteers.
    C The trustees voted down Saturday opening.
    S Leasing costs 900 a month.
    N Demand has risen because a local factory closed.
    N The old van had been donated by a supermarket.
    N The food bank will launch a volunteer recruitment drive in January.
    S The organization's existing van no longer works.
    N The Larkspur Foundation has funded the food bank before.
- documents:
    - |
      Tove: did you take the car
      Anselm: yes, dentist. said so at breakfast
      Tove: I have to get Juno from ballet at 4!!
      Anselm: oh no. I'm in the waiting room and they're running 40 min late
      Tove: ok I'll ask Mirela, her twins are in the same class
      Tove: she'll bring her back. we owe her
      Anselm: I'll get wine for her. need anything else?
      Tove: milk, bin bags. NOT more pasta
      Anselm: done here. no fillings! but he wants a wisdom tooth out in the summer
      Tove: brave boy. the boiler man rang btw, he's coming fri not thurs
      Anselm: I'm in the office friday
      Tove: I'll work from home then
  claims: |
    S Anselm took the car to the dentist, leaving Tove unable to collect Juno.
    C Tove took the car, so Anselm could not get to the dentist.
    S Mirela will bring Juno home from ballet.
    C Anselm will pick Juno up from ballet at 4.
    S Mirela's twins attend ballet with Juno.
    S Anselm offers to buy Mirela wine as thanks.
    C Tove asks Anselm to buy milk, bin bags and pasta.
    S Anselm didn't need any fillings.
    C Anselm had a wisdom tooth removed at the appointment.
    S The dentist was behind schedule.
    C Anselm arrived 40 minutes late for his appointment, keeping the dentist waiting.
    S The boiler visit has moved from Thursday to Friday.
    C The boiler man is now coming on Thursday.
    S Tove will stay home for the boiler man because Anselm will be at work.
    C Anselm will work from home on Friday.
    N The family has had no hot water all week.
    N Juno is rehearsing for a ballet show.
    N Mirela lives next door to Tove and Anselm.
    S Anselm says he mentioned his plans that morning.
    N Anselm's wisdom tooth has been causing him pain.
- documents:
    - |
      One-to-one, recorded with consent
      Manager (Lourdes Akintola): Overall it's "exceeds expectations". The billing migration landed two weeks early, and both interns asked to come back, which is down to you.
      Engineer (Stellan Moy): Thanks. Is there a but?
      Akintola: Small one. Two people said your code reviews can be, uh, blunt.
      Moy: That's fair. I've been told that at home too.
      Akintola: Raise is four and a half percent, from April.
      Moy: And senior?
      Akintola: Not this cycle. I put you forward, and the panel wants to see you lead something across teams. I think October's realistic, no guarantees.
      Moy: That's disappointing. I should say, a recruiter's been in touch. I haven't replied.
      Akintola: I appreciate you telling me. The data retention project needs a lead. Interested?
      Moy: Let me sleep on it.
  claims: |
    S Moy received a rating above expectations and a 4.5% raise.
    C Moy was promoted to senior with effect from April.
    S The billing migration was finished ahead of schedule.
    C The billing migration ran two weeks late.
    S Moy accepted the criticism that the code reviews can be too direct.
    C Moy rejected the feedback about blunt reviews as unfair.
    N The two people who complained about the reviews were the interns.
    S Akintola nominated Moy for promotion, but the panel wanted evidence of cross-team leadership.
    C Akintola chose not to put Moy forward for promotion.
    S Promotion in October is possible but not promised.
    C Akintola guaranteed a promotion in October.
    S Moy disclosed having been contacted by a recruiter.
    N Moy has a job offer from a competitor.
    S Moy asked for time to consider leading the data retention project.
    C Moy agreed on the spot to lead the data retention project.
    S The manager credited Moy for the interns' wish to return.
    N Moy's raise was the largest on the team.
    N The data retention project involves four teams.
    S Moy has not responded to the recruiter.
    N Akintola suggested a communication course.
