- documents:
    - |
      HOST: So coffee makes you live longer. That's the headline.
      DR. FENWICK-ADISA: That's the headline, and it's not what we found. We followed ninety thousand nurses for twelve years. Those who drank two or three cups a day had about a tenth fewer deaths than those who drank none.
      HOST: Sounds the same to me.
      FENWICK-ADISA: Well, people who are already ill often give up coffee. So it could run the other way. We can't show cause.
      HOST: Decaf?
      FENWICK-ADISA: Same pattern, interestingly, so it's probably not caffeine. Above five cups the advantage disappeared.
      HOST: Who paid for it?
      FENWICK-ADISA: The national research council. No industry money.
      HOST: And should I take it up?
      FENWICK-ADISA: I wouldn't start for your health. I'm a tea drinker myself. We'd love to run a proper trial, but we haven't got the funding.
  claims: |
    S Moderate coffee drinking was associated with roughly 10% lower mortality in the study.
    C The study proved that coffee makes people live longer.
    S The researcher says the headline misrepresents the findings.
    S The study tracked 90,000 nurses for over a decade.
    C The study followed twelve thousand nurses for nine years.
    S Fenwick-Adisa notes that illness may lead people to stop drinking coffee, which could explain the link.
    C Fenwick-Adisa believes that caffeine is probably responsible for the effect.
    S Decaffeinated coffee showed a similar association.
    C The advantage was greatest among those drinking more than five cups a day.
    S The research was not funded by the coffee industry.
    C Coffee producers helped to pay for the study.
    S The guest does not recommend taking up coffee for health reasons.
    C The researcher drinks coffee rather than tea.
    S A trial is something the team wants but lacks the money for.
    C A funded clinical trial is now under way.
    N Tea drinkers in the study also had fewer deaths.
    N The coffee drinkers had fewer deaths from heart disease in particular.
    N The research council has rejected two applications for a trial.
    S No benefit was seen among the heaviest drinkers.
    N Most of the nurses in the study were women.
- documents:
    - |
      Site meeting, Orchard Road school extension

      Foreman (Dragan): Steel's up. We, uh, lost six days to the wind, crane couldn't go. Made back two.
      Client (Mrs. Ashworth-Bello): So are we still handing over before term?
      Dragan: If the windows turn up on the eighteenth, yes. The factory's saying they will. They said that last time.
      Architect (Kiyomi): And the drain?
      Dragan: Yeah, so it's not where the survey shows it. It's right under the new hall. Diverting it's about nine grand.
      Ashworth-Bello: And who pays?
      Kiyomi: It comes out of your contingency for now. We may have a claim against the surveyor.
      Ashworth-Bello: All right, go ahead. One more thing, no drilling in the week of the twelfth, we've got exams.
      Dragan: Mornings only, or all day?
      Ashworth-Bello: Mornings. After one you can do what you like.
      Dragan: No accidents this month, by the way.
  claims: |
    S High winds put the project six days behind, of which two have been recovered.
    C All six days lost to the wind have been made up.
    S Handover before term depends on the windows being delivered on the 18th.
    C The windows have already been installed.
    S Dragan sounds doubtful about the factory's delivery promise.
    S A drain was found in a different position from the one on the survey.
    C The survey correctly showed the drain under the new hall.
    S The client authorized a diversion costing around nine thousand.
    C The contractor will pay for the diversion from its own contingency.
    N The surveyor has admitted liability for the error.
    S Kiyomi raised the possibility of claiming against the surveyor.
    S Drilling is banned in the mornings during exam week.
    C No drilling is allowed at any time of day in the week of the twelfth.
    C Dragan asked for the drilling to stop during exams, and the client refused.
    S There were no accidents on site this month.
    N The diversion will use up most of the contingency.
    N Teachers have complained about dust from the site.
    S The steel frame has been erected.
    C The crane was out of action because of a mechanical fault rather than the weather.
    N The drain work will take a further week.
- documents:
    - |
      From: Prof. Ileana Marchbanks
      To: Chidi Vantongeren
      Subject: Thesis draft

      Chidi, I've read chapters 1-4. Chapter 3 is the best thing you've written. Chapter 2 is twice as long as it should be. In chapter 4 you say you interviewed 32 farmers, but the appendix lists 29. Which is it? I haven't got to chapter 5. I don't think a March submission is realistic.

      From: Chidi Vantongeren

      Thank you! It's 29; three withdrew consent and I forgot to update the text. I'll cut chapter 2. The trouble is that my stipend ends on 31 March. Could I submit in May if I found some teaching?

      From: Prof. Ileana Marchbanks

      May is sensible. I have no teaching to offer, but Dr. Sato may need a marker, and I'll write to him today. Apply to the hardship fund too. For external examiner I'm thinking of Renske Oyelowo, though I haven't approached her.
  claims: |
    S Marchbanks praised the third chapter and found the second too long.
    C Marchbanks said that chapter 2 was Chidi's best writing.
    S The supervisor has not read the fifth chapter.
    C The professor has read the entire draft.
    S The correct number of farmers is 29, because three pulled out.
    C Chidi confirmed that the figure of 32 farmers is right and the appendix is wrong.
    N The three farmers withdrew because they feared being identified.
    S Chidi agreed to shorten chapter 2.
    S The submission target has shifted from March to May.
    C Marchbanks urged Chidi to submit in March.
    S Chidi's funding runs out before the new submission date.
    C Chidi's stipend continues until the end of May.
    S Marchbanks will contact Dr. Sato about possible marking work.
    N Dr. Sato has hired Chidi as a marker.
    C Marchbanks offered Chidi teaching on her own course.
    S Oyelowo is being considered as examiner but has not been asked.
    C Marchbanks has invited Renske Oyelowo to be the external examiner.
    N The hardship fund covers up to two months of living costs.
    S Chidi was advised to apply for hardship funding.
    N The thesis is about how farmers adapt to drought.
- documents:
    - |
      THE COURT: This is Abara versus Lindgren, over a deposit of $1,800. Ms. Abara?
      MS. ABARA: I moved out June 30th and left it spotless. He kept the whole thing and never sent a list.
      MR. LINDGREN: I sent it, Your Honor. The carpet had a burn, that's $700, and I repainted, $1,100.
      THE COURT: When did you send it?
      MR. LINDGREN: Around, uh, July 15th.
      THE COURT: That's within the twenty-one days. Ms. Abara, the burn?
      MS. ABARA: That was my cousin, with an iron. But the carpet was ancient.
      MR. LINDGREN: Eight years.
      THE COURT: And she lived there five. Repainting after five years is ordinary wear, sir, that's on you. For an eight-year-old carpet I'll allow $200. Judgment for the plaintiff, $1,600, plus her filing fee. I don't find bad faith, so no penalty.
  claims: |
    S Abara took her former landlord to court over a withheld deposit.
    C Lindgren sued Abara for unpaid rent of $1,800.
    S The parties disagreed about whether an itemized list had been sent.
    C Lindgren conceded that he never sent a list of deductions.
    S The landlord claimed more for painting than for the carpet.
    C Lindgren claimed $1,100 for the carpet.
    S Abara acknowledged that a relative had burned the carpet.
    C Abara denied that there was any burn on the carpet.
    S The judge treated the repainting as normal wear and tear.
    C The judge made the tenant pay for the repainting.
    S Lindgren was allowed to keep only $200.
    C The court awarded Abara her full deposit.
    S No penalty was imposed, as the judge found no bad faith.
    C The judge penalized Lindgren for acting in bad faith.
    S Abara will also recover her filing fee.
    C Abara lived in the apartment for eight years.
    N Lindgren said that he intends to appeal.
    N Abara showed the court photographs of the apartment.
    N Lindgren has thirty days to pay.
    S The carpet was older than Abara's tenancy.
- documents:
    - |
      #it-help
      Gwendolyn Achebe: got an email from "the CEO" asking me to buy gift cards. I clicked the link before I twigged 😬
      Matthias (IT): did you type your password?
      Gwendolyn Achebe: no, closed it straight away
      Matthias (IT): good. resetting it anyway as a precaution. pls bring the laptop over for a scan
      Rosalind Teo: I got the same one, didn't click
      Matthias (IT): looks like 46 people got it, all in finance and sales. sender's blocked now
      Ikaika Brandt: was the CEO's account hacked??
      Matthias (IT): no, it's a lookalike domain with an extra L
      Matthias (IT): update: Gwendolyn's scan is clean. One other person did enter their details. account's locked and I see no sign it was used. Training refresher goes out next week, mandatory for everyone
  claims: |
    S Gwendolyn clicked a phishing link but did not enter her password.
    C Gwendolyn typed her password into the fake site.
    S Matthias reset her password as a precaution.
    C Gwendolyn's password was reset because her account had been broken into.
    S The message reached 46 employees in two departments.
    C Forty-six people clicked on the link.
    S The CEO's real account was not compromised.
    C The emails were sent from the CEO's hacked account.
    S The scammer used a domain that imitated the real one.
    S No malware turned up on Gwendolyn's laptop.
    C Rosalind clicked the link and entered her details.
    S One employee gave away their credentials, and that account has been locked.
    N The person who entered their details works in sales.
    S All staff must take refresher training.
    C The refresher is optional for staff outside finance and sales.
    N Matthias reported the incident to the police.
    N The email asked for $500 in gift cards.
    S Ikaika asked whether the chief executive had been hacked.
    C Matthias found evidence that the attacker had used the locked account.
    N This is the second phishing attempt at the company this year.
- documents:
    - |
      Agent (Perpetua Lindo): So we've had two offers on the house. The Haddads, 415, cash, and they can close in three weeks. And a young couple, the Brennans, 432, but they need a mortgage and they have to sell their condo first.
      Seller (Mr. Takeda): We listed at 440.
      Lindo: We did, and it's been seven weeks.
      Mrs. Takeda: I liked the Brennans. They wrote us that letter.
      Mr. Takeda: A letter doesn't pay for the retirement place. We owe them the balance on August first.
      Lindo: I'd lean to the cash, honestly. I could go back at 425.
      Mrs. Takeda: Do that. But the piano's not included, they asked about it.
      Mr. Takeda: They can have the mower.
      Lindo: And if they won't move?
      Mr. Takeda: We'd take 420. Don't tell them that.
  claims: |
    S The higher offer depends on financing and on the sale of a condo.
    C The Brennans made a cash offer of 432.
    S Both offers are below the asking price.
    C The Haddads offered more than the Brennans.
    S The Haddads could complete the purchase in three weeks.
    C The house has been on the market for three weeks.
    S Mrs. Takeda was fond of the couple who sent a letter.
    C Mr. Takeda was swayed by the Brennans' letter.
    S The agent favors the cash buyers.
    C Lindo recommended accepting the Brennans' offer.
    S The sellers told Lindo to counter at 425 and would privately settle for 420.
    C Mr. Takeda told Lindo to let the buyers know that 420 would do.
    N The Haddads accepted the counteroffer of 425.
    S The Takedas will leave the mower but not the piano.
    C The piano is included in the sale.
    S The sellers have a payment due on August 1.
    N The Brennans are expecting their first child.
    N The piano belonged to Mrs. Takeda's mother.
    N The Haddads plan to rent the house out.
    S The Haddads bid less than the Brennans.
- documents:
    - |
      Ezinne: you left early last night, all ok?
      Lachlan: honestly no. that joke you made about me being unemployed, in front of everyone
      Ezinne: oh god. I thought you were laughing
      Lachlan: what else was I going to do
      Ezinne: I'm really sorry. no excuse
      Lachlan: thanks. it's just been 5 months and 60 applications
      Ezinne: I didn't know it was that many. want me to send your CV to my cousin? her firm's hiring analysts
      Lachlan: maybe later. I've got a second interview on tues, want to see how that goes
      Ezinne: that's great!! I could do a practice run with you
      Lachlan: that I'll take. sunday?
      Ezinne: sunday. I'll cook
      Lachlan: please don't. I'll bring pizza
  claims: |
    S Lachlan left early because he was hurt by Ezinne's joke.
    C Ezinne was upset by a joke that Lachlan made about her job.
    S Ezinne had not realized that he was offended, and she apologized.
    C Ezinne defended the joke and refused to apologize.
    S Lachlan has been job hunting for five months.
    C Lachlan has had sixty interviews.
    S He put off Ezinne's offer to pass his CV to her cousin.
    C Lachlan asked Ezinne to send his CV to her cousin right away.
    N Ezinne's cousin has agreed to interview Lachlan.
    S Lachlan has reached the second round with one employer.
    N Lachlan's interview on Tuesday is for an analyst position.
    S The two will rehearse for the interview on Sunday.
    C The practice run is planned for Tuesday.
    S Lachlan would rather bring pizza than have Ezinne cook.
    N Lachlan lost his last job in a round of layoffs.
    N Other guests told Ezinne that the joke went too far.
    S The remark was made in front of other people.
    N The joke was made at Ezinne's birthday party.
    S Ezinne was unaware of how many applications he had sent.
    C Lachlan turned down the offer of interview practice.
- documents:
    - |
      Skyvale Air annual shareholder meeting, floor questions

      Shareholder (Mr. Grünwald): I've held shares for twenty years and had no dividend for four. Meanwhile the chief executive's pay went up thirty percent. Explain.
      Chair (Dame Philippa Nkemelu): Her salary was frozen, sir. The rise is a share award from three years ago that has now vested. We intend to restore the dividend once debt is under two billion. It's 2.6 today, down from 3.4.
      Shareholder (Ms. Arrieta): You promised ten percent sustainable fuel by this year.
      CEO (Maren Sundaram): We did, and we're at three. The supply isn't there. I won't set a new date that I can't keep.
      Chair: Results of the poll. Accounts, approved, 99%. Pay report, approved, 61%. Resolution 14, the shareholder climate proposal, 27% in favour, not carried.
  claims: |
    S A long-time shareholder complained about executive pay and the lack of a dividend.
    C Grünwald has gone twenty years without a dividend.
    S The chair attributed the CEO's higher pay to an earlier share award vesting.
    C The chief executive's base salary rose thirty percent.
    S Dividends are to resume when debt drops below two billion.
    C Skyvale announced that it is restoring the dividend immediately.
    S Debt has been reduced by 0.8 billion.
    C The airline's debt has climbed to 3.4 billion.
    S The airline missed its sustainable fuel target, which Sundaram blamed on supply.
    C Skyvale has reached ten percent sustainable fuel.
    S The CEO declined to give a revised deadline.
    S The pay report passed with much less support than the accounts.
    C Shareholders rejected the pay report.
    S The climate resolution failed.
    C The climate proposal won 61% of the vote.
    N Ms. Arrieta filed Resolution 14.
    N The board expects debt to fall below two billion next year.
    N Grünwald voted against the pay report.
    S Sustainable fuel currently makes up 3% of the airline's use.
    N The chair promised to consult investors about pay.
