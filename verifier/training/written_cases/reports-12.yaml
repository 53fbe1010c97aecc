- documents:
    - |
      Investor update, August: Loamly (soil sensors)

      Friends,

      Monthly recurring revenue hit $46k, from $40k in July. We have 112 paying farms; three cancelled.

      Cash is $900k and we burn $100k a month. We'll start raising a Series A in October. Two funds have asked for meetings, but there are no term sheets.

      Lowlights: 8% of the June batch of sensors failed from water ingress. We're replacing them free, and have moved to a new gasket supplier. Our head of sales, Quentin Abubakar, resigned; I'm covering for him.

      Highlight: AgriNord signed a paid three-month pilot. If it goes well, they may roll out to 600 farms.

      Ask: introductions to sales leaders. Thanks to Mirela for introducing us to AgriNord!

      Saoirse Kapoor, CEO
  claims: |
    S Loamly's recurring revenue grew 15% in a month.
    C Monthly recurring revenue slipped to $40,000 in August.
    S At its current burn rate, the startup has about nine months of cash.
    C Loamly has closed a $900,000 Series A.
    S Two investors have shown interest, but neither has made a formal offer.
    C Two funds have sent term sheets.
    S Water got into some sensors, and customers are getting replacements at no cost.
    N Three farms cancelled because their sensors failed.
    C The entire June batch of sensors failed.
    S Saoirse Kapoor is running sales herself after a resignation.
    C Kapoor fired her head of sales.
    N Quentin Abubakar left to join a competitor.
    S AgriNord is paying for a trial that could lead to a much larger deployment.
    C AgriNord has committed to a rollout across 600 farms.
    S Mirela connected the company with AgriNord.
    C Kapoor asked investors for introductions to gasket suppliers rather than sales leaders.
    S Loamly has changed where it buys gaskets.
    N The new gaskets have eliminated the failures.
    S Fundraising is set to begin in October.
    S More than a hundred farms pay for the product.
- documents:
    - |
      Disciplinary panel decision, Northern Amateur Football League
      Match: Eastwick Rovers 2, Calder Athletic 1, on 8 March

      Charge 1: that Rovers captain Mattias Okonjo struck an opponent. The referee did not see the incident and relied on her assistant. Video shows Okonjo's arm making contact as he turned, without intent. NOT PROVEN. The red card is rescinded.

      Charge 2: that Calder coach Bronwen Achebe abused the referee. Admitted. She has apologized in writing. Four-match touchline ban, two of them suspended for a year.

      Charge 3: that Rovers fielded an unregistered player. PROVEN. We accept that this was a clerical slip and not deception. Fine of £150. Calder asked for the points to be awarded to them; we order a replay instead, on 12 April.

      Appeals must be lodged within seven days.
  claims: |
    S The panel cleared Mattias Okonjo and overturned his sending-off.
    C Okonjo was found to have deliberately struck an opponent.
    S The referee acted on her assistant's word.
    C The video showed that Okonjo made no contact at all.
    S Bronwen Achebe accepted the charge against her and said sorry.
    C Achebe denied abusing the referee.
    S Achebe has to serve two matches of her ban now.
    C The Rovers coach was given a four-match ban.
    S Rovers used an ineligible player through an administrative error.
    C The panel found that Rovers set out to deceive the league.
    N The unregistered player scored the winning goal.
    S The match will be played again in April.
    C Calder Athletic were awarded the points.
    S Calder did not get the remedy that they asked for.
    C Calder were fined £150.
    S Two of the three charges resulted in sanctions.
    N Rovers have appealed against the replay.
    S Eastwick won the original game by one goal.
    N It was Achebe's first disciplinary offense.
    S The clubs have a week to appeal.
- documents:
    - |
      Lab results for Wendeline Acquah, 52 (fasting sample, 4 May)

      | Test | Result | Last year | Reference |
      |---|---|---|---|
      | HbA1c | 6.1% | 5.6% | below 5.7 |
      | LDL cholesterol | 96 | 148 | below 100 |
      | Vitamin D | 17 | not done | 30-100 |
      | TSH | 2.1 | 2.3 | 0.4-4.0 |
      | Potassium | 5.9 | 4.2 | 3.5-5.1 |
    - |
      Portal message from Dr. Ilya Montrose: Your statin is working, so please stay on the same dose. Your blood sugar is in the prediabetes range. That isn't diabetes, and you don't need medicine for it now, but I'd like you to see our dietitian. Start vitamin D, 2,000 units daily. The potassium is most likely a false reading, because the sample was damaged in transit; please repeat it this week. Your thyroid is fine.
  claims: |
    S Wendeline Acquah's LDL cholesterol has dropped into the reference range.
    C Her LDL cholesterol rose from 96 to 148.
    S Dr. Montrose wants her to continue the statin unchanged.
    C Dr. Montrose is increasing her statin dose.
    S Her HbA1c was normal last year but now indicates prediabetes.
    C She has been diagnosed with diabetes.
    N The statin caused her blood sugar to rise.
    S The doctor suggests a dietitian instead of drugs for her blood sugar.
    N She has booked an appointment with the dietitian.
    S Her vitamin D is low, and she was told to take a daily supplement.
    C Her vitamin D was measured at 30 last year.
    S The doctor doubts that the high potassium result is real.
    C Her potassium result was within the reference range.
    S She needs another potassium test because the sample was damaged.
    N The repeat potassium test was normal.
    S Thyroid function: normal in both years.
    C Her TSH points to a thyroid problem, according to Dr. Montrose.
    S Three of the five results fall outside the reference range.
    N She has a family history of diabetes.
    S She had not eaten before the blood draw.
- documents:
    - |
      Design review: notification service
      Attending: Halima Strand, Joon Pereira, Viktor Adjei, Cosima Lal

      Joon presented two options: build on our existing queue (six weeks, no new cost) or buy Pingwell (two weeks, $3,000 a month). He recommended buying.

      Viktor objected that Pingwell stores data in the US, which our German contracts forbid. Joon said that an EU region is on their roadmap, but he had no date. Cosima had no preference so long as SMS is supported. Halima, who owns the decision, chose to build, and to look at Pingwell again in a year.

      SMS is in scope for the first version. Push notifications are not.

      Open question: who will be on call?

      Next: Viktor writes the design doc by the 14th, and Cosima reviews it. Joon tells Pingwell.
  claims: |
    S The team will build its notification service in-house.
    C The team decided to buy Pingwell for $3,000 a month.
    S Halima Strand went against Joon Pereira's recommendation.
    C Joon recommended building on the existing queue.
    S Buying would have been four weeks faster.
    C Building is estimated to take two weeks.
    S Viktor Adjei raised a contractual problem with where the vendor keeps data.
    C Pingwell already offers an EU region.
    N Pingwell's EU region will launch next year.
    S Cosima Lal's one requirement will be met in the first version.
    C Cosima argued strongly against buying.
    S Push notifications are left out of the initial release.
    C The first version includes push notifications but not SMS.
    S On-call responsibility has not been settled.
    N Viktor has volunteered to write the SMS integration.
    S Viktor is to draft the design, with Cosima as reviewer.
    N Joon has told Pingwell about the decision.
    S The vendor option will be reconsidered in twelve months.
    N Halima chose to build mainly because the budget is frozen.
    S It falls to Joon to inform the vendor.
- documents:
    - |
      Customs inspection record, Port of Valmora, container VLMU 448210
      Importer: Serafin Home Goods. Officer: Dagny Oyelowo.

      Selected at random, not on intelligence. Seal intact.

      Declared: 800 cartons of ceramic tableware, value $32,000.
      Found: 760 cartons of tableware and 40 cartons of undeclared LED lamps. The lamps bear a safety mark that may be counterfeit; samples have been sent to the lab. The detector dog gave no alert for drugs. Wooden pallets were properly treated.

      The importer's broker, Anselmo Reyes, said that the supplier loaded the lamps by mistake and that they were meant for another customer. He has not yet provided any documents to show this.

      Action: tableware released on payment of duty. Lamps detained, not seized. A decision on a penalty is deferred. The importer has no previous violations.
  claims: |
    S The container was picked for inspection by chance.
    C Officers searched the container after a tip-off.
    S Five percent of the cartons held goods that had not been declared.
    C Officers found 760 cartons of undeclared lamps.
    S The authenticity of the lamps' safety mark is in question.
    N The lamps carry a counterfeit safety mark.
    S A sniffer dog did not indicate any narcotics.
    C The container's seal had been broken before the inspection.
    S Anselmo Reyes blamed the supplier for a loading error.
    N The lamps were meant for another customer.
    C The broker supplied documents proving the mix-up.
    S The ceramics were allowed through, while the lamps are being held.
    C Customs seized the entire shipment.
    S No penalty has been imposed so far.
    C Serafin Home Goods is a repeat offender.
    S The pallets raised no concerns.
    N The undeclared lamps are worth about $6,000.
    S The shipment was declared as $32,000 worth of tableware.
    N Lab results are expected within two weeks.
    S The importer had a clean record.
- documents:
    - |
      App store reviews: Lullo sleep sounds

      5 stars, nightowl_Renske: First full night's sleep in years. The rain track is perfect. Worth every cent.

      1 star, Dmitri A.: I paid for "lifetime" access in 2021, and now the new sounds need a subscription. Feels like a bait and switch.
      Developer response: Lifetime buyers keep every sound that they had. Only sounds added since March need a subscription.

      2 stars, Oluchi: Since the last update it stops at 3 am on my tablet. Fine on my phone.
      EDIT: 4 stars now. Support answered in a day, and turning off battery saver fixed it.

      3 stars, Pax: Nice sounds, but you can hear the loop point in the ocean one. Please add an alarm. No ads, which I appreciate.
  claims: |
    S Renske credits Lullo with a long-awaited good night's sleep.
    C Renske thinks that the app is overpriced.
    S Dmitri is upset that his one-time purchase does not include new sounds.
    C The developer said that lifetime buyers lose their old sounds unless they subscribe.
    N The developer offered Dmitri a refund of his 2021 purchase.
    S According to the developer, only recently added sounds require a subscription.
    S Oluchi raised her rating after support solved the problem.
    C Oluchi's final rating is two stars.
    S The playback problem affected Oluchi's tablet but not her phone.
    C Oluchi fixed the problem by switching battery saver on.
    S Pax noticed an audible repeat in one track.
    C Pax complained about the loop point in the rain track.
    S One reviewer requested an alarm feature.
    N An alarm feature is coming in the next update.
    S Pax likes that the app is free of advertising.
    C Oluchi waited a week for support to respond.
    S The harshest review concerns pricing rather than sound quality.
    N Dmitri has uninstalled the app.
    N Renske had tried several other sleep apps first.
    S Battery saver mode was behind the overnight cutouts.
- documents:
    - |
      Grant progress report, year 2 of 3: Restoring the Ansel River mussel
      Principal investigator: Dr. Kalinda Voss

      Aim 1, survey 30 sites: complete. Live mussels were found at 7, all upstream of the Harlow dam.

      Aim 2, breed 5,000 juveniles: behind. We raised 1,800. A pump failure in July killed the first batch; a backup pump has since been installed.

      Aim 3, release: not begun. The state permit came through in November, and we intend to release in May.

      Unexpectedly, the larvae attached to minnows as well as to trout, which were thought to be the only host.

      One paper is under review; none is published. Doctoral student Teo Brankovic presented a poster. We have spent 58% of the award. We request a six-month extension, with no additional money.
  claims: |
    S The survey found living mussels at fewer than a quarter of the sites.
    C Live mussels were found at 30 sites.
    S No live mussels turned up below the dam.
    N The Harlow dam killed off the mussels downstream.
    S The team has bred just over a third of its target number.
    C The project has raised 5,000 juveniles.
    S A broken pump wiped out the initial batch.
    N The pump failed during a power cut in July.
    S No mussels have been released yet, although the permit is in hand.
    C The release is on hold because the state has not issued a permit.
    S The researchers were surprised to see larvae attach to minnows.
    C The larvae attached only to trout.
    S The project has not produced a published paper so far.
    C Teo Brankovic published a paper on the project.
    S Kalinda Voss is asking for more time but not more funding.
    C The team requests extra money to cover six more months.
    N The funder has granted the extension.
    S Over 40% of the grant is unspent.
    N Teo Brankovic won a prize for his poster.
    S Only the first of the three aims has been achieved.
- documents:
    - |
      Cardholder agreement update, Meridew Bank Everyday Card
      Changes effective 1 April

      | | Now | From 1 April |
      |---|---|---|
      | Purchase APR | 19.9% | 22.9% |
      | Late fee | $35 | $25 |
      | Foreign transaction fee | 3% | None |
      | Grocery cash back | 3% | 2% |
      | Annual fee | None | None |

      The new rate applies only to purchases made on or after 1 April. Existing balances stay at the old rate. You pay no interest if you clear your statement in full each month.

      Rental car insurance ends on 30 June. Cash back that you have already earned will not expire.

      You may reject these changes by calling us before 25 March. If you do, we will close your account, and you can repay the balance under the current terms.
  claims: |
    S The Everyday Card's interest rate on purchases is rising by three points.
    C The purchase APR is falling to 19.9%.
    S Debt run up before April will not be charged the higher rate.
    C The 22.9% rate will apply to existing balances.
    S Paying late will cost $10 less.
    C The late fee is increasing from $25 to $35.
    S Cardholders will no longer pay a fee on foreign transactions.
    C Meridew Bank is introducing an annual fee.
    S Grocery rewards are being reduced.
    N Grocery cash back is being cut to pay for the removal of foreign fees.
    S Customers who always pay in full will not be affected by the rate rise.
    C Rental car insurance ends on 1 April.
    S Rewards already accumulated are safe.
    N Cash back can be redeemed for airline miles.
    S Opting out of the changes means losing the account.
    C Customers who reject the changes can keep using their cards.
    S Objections must be phoned in before 25 March.
    N The bank is raising rates because its own funding costs went up.
    S Rental car coverage continues for about three months after the other changes.
    N Fuel purchases earn 1% cash back.
