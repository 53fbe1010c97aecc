- documents:
    - |
      PhD F: So the, the annotators only agree, um, about sixty percent of the time on sarcasm.
      Professor B: That's, hmm. That's not great.
      PhD F: On questions it's ninety-five. It's really just sarcasm and, uh, and backchannels, which are like seventy.
      Undergrad G: Can I say something? We're, we only get the text. I think if we could hear it...
      Professor B: You don't get the audio?
      Undergrad G: No.
      Professor B: Oh, well, that's, I assumed you did. Why not?
      PhD F: Consent forms. Four of the speakers only agreed to transcripts.
      Professor B: So give them audio for everybody else. And don't, don't redo the whole thing, just do, say, two hours and see if it helps.
      PhD F: And if it doesn't?
      Professor B: Then we drop the category. I'm in Kyoto next week, so, uh, email me.
  claims: |
    S Annotator agreement is lowest for sarcasm and highest for questions.
    C Annotators agree ninety-five percent of the time on backchannels.
    S The undergraduate suggested that listening to the recordings might help.
    C PhD F was the first to suggest giving the annotators audio.
    S The professor had not known that the annotators worked from text alone.
    C Professor B had instructed the annotators to work without audio.
    S Audio was withheld because a few speakers had not consented to its use.
    C None of the speakers agreed to the use of their audio.
    S The group will run a small trial with two hours of material.
    C The professor asked for the whole corpus to be annotated again.
    S The sarcasm label will be abandoned if audio makes no difference.
    C The group dropped the sarcasm category at the meeting.
    N Agreement rose to eighty percent once the annotators had audio.
    S Professor B will be travelling next week and asked to be updated by email.
    N Professor B is giving a keynote in Kyoto.
    N PhD F will ask the four speakers to sign new consent forms.
    S Recordings of four speakers will stay off limits in the trial.
    N There are five annotators on the project.
    S The professor was dissatisfied with the level of agreement on sarcasm.
    C Agreement on backchannels is lower than on sarcasm.
- documents:
    - |
      Helix Meridian Therapeutics, investor update
      Dr. Anselma Roux, Chief Medical Officer: The phase two migraine study enrolled 340 patients. The high dose met the primary endpoint, with 3.1 fewer migraine days a month than placebo. The low dose did not. Nausea was the most common side effect, at 14%. There was one serious event, a fracture, which investigators judged unrelated.
      Analyst (Godfrey Nakamura): Any liver signal? That sank your competitor.
      Roux: None so far, but twelve weeks is a short window.
      Nakamura: And phase three?
      Baltasar Whitcombe, CEO: We meet the regulator in May and, if that goes well, start by year end. Cash is 85 million, enough into the middle of next year. That won't fund phase three, so we'll need a partner or a raise. We're in early conversations; nothing's signed. We've also shelved the eczema program.
  claims: |
    S Only the higher dose succeeded in the mid-stage migraine trial.
    C Both doses met the primary endpoint.
    S Patients on the high dose had about three fewer migraine days per month than those on placebo.
    C The trial enrolled 340 patients with eczema.
    S Roughly one patient in seven experienced nausea.
    C Fourteen percent of patients had a serious adverse event.
    S Investigators did not attribute the one serious event to the drug.
    C Investigators concluded that the drug caused a fracture.
    S No liver problems have emerged, though Roux cautioned that follow-up was brief.
    N The drug is safe for the liver in long-term use.
    S The next trial could begin this year, depending on a regulatory meeting.
    C Phase three is already under way.
    S The company lacks the money to run phase three without outside help.
    C Whitcombe said that the 85 million is enough to pay for phase three.
    S Work on eczema has been suspended.
    C Helix Meridian has signed a partnership deal.
    N The eczema program was shelved because of poor trial results.
    N The company's shares rose after the update.
    S Nakamura noted that liver issues had derailed a rival.
    N Most cases of nausea resolved within a week.
- documents:
    - |
      Flat 3B
      Ngozi: who ate my lasagne
      Fergus: not me, I was at Ilse's all weekend
      Taavi: ...was it in the blue tub
      Ngozi: TAAVI
      Taavi: I thought it was the one my mum left!! I'll make you dinner tomorrow
      Ngozi: accepted. also electric bill's in, 213. last one was 150
      Fergus: that'll be someone's heater
      Taavi: my window doesn't shut! told the agent twice
      Ngozi: I'll email them, they answer me. split it 3 ways this time, but if it's this high again Taavi pays extra
      Taavi: fair
      Fergus: sent. btw Ilse and I are looking at flats. nothing definite, wouldn't be before summer
      Ngozi: 😮 give us 2 months warning pls
      Fergus: promise
  claims: |
    S Taavi ate Ngozi's lasagne by mistake.
    C Fergus confessed to eating the lasagne.
    S Taavi will make up for it by cooking dinner.
    C Ngozi rejects Taavi's offer of dinner.
    S Fergus was away over the weekend.
    S The electricity bill has gone up by 63.
    C The latest electricity bill is 150.
    S Taavi has reported a faulty window to the agent twice.
    C Fergus's window won't close.
    S The flatmates will each pay 71 this time.
    C Taavi has to pay extra on the current bill.
    S Ngozi will contact the agent herself.
    N The agent has promised to repair the window next week.
    S Fergus might move in with Ilse, but not before the summer.
    C Fergus has signed a lease with Ilse and is leaving in two weeks.
    S Fergus agreed to give two months' notice.
    N Ngozi has a friend who wants Fergus's room.
    N Ngozi had been saving the lasagne for her lunch on Monday.
    C Ngozi says that the agent never answers her emails.
    N Fergus and Ilse have been together for three years.
- documents:
    - |
      Financial adviser (Corentin Mbatha): You're fifty-eight, and you said you'd like to stop at sixty-two?
      Client (Judit Palmer): Sixty, if I could. My knees.
      Mbatha: At sixty you'd have around twenty-one thousand a year. At sixty-two, twenty-six. You told me you spend twenty-five.
      Palmer: And if I went part-time?
      Mbatha: Three days a week till sixty-three gets you to about the same twenty-six.
      Palmer: I like that. I've also got forty thousand from my aunt. My son wants me to put it in his friend's crypto thing.
      Mbatha: I'd really rather you didn't. Clear the mortgage, that's twenty-eight, and keep the rest as cash.
      Palmer: I thought you'd say that. Mortgage it is. I'll have to ask work about the three days.
      Mbatha: These are projections, mind. And do make a will, you still haven't.
  claims: |
    S Retiring at sixty would leave Palmer about four thousand a year short of her spending.
    C Retiring at sixty would give her twenty-six thousand a year.
    S Working part-time until 63 would yield about the same income as working full-time until 62.
    C Mbatha said she would need to work three days a week until sixty-five to reach twenty-six thousand.
    S Palmer would like to retire early because of her knees.
    N Palmer is on a waiting list for knee surgery.
    S The adviser discouraged her from the cryptocurrency investment that her son favours.
    C Mbatha recommended putting part of the money into crypto.
    S She decided to pay off her mortgage with money from her aunt.
    C Palmer has forty thousand left on her mortgage.
    S About twelve thousand would remain as savings.
    S She has yet to ask her employer about reducing her hours.
    C Her employer has agreed to a three-day week.
    S Palmer does not have a will.
    C Mbatha guaranteed the income figures.
    N Her son has invested his own savings in the scheme.
    N Palmer works as a postal carrier.
    S The part-time option appeals to her.
    C The forty thousand came from her son.
    N Mbatha recommended a solicitor to draw up the will.
- documents:
    - |
      CALLER LINE, "Saturday Garden"
      Host: Wendeline in Marlbrook, go ahead.
      Wendeline: Hello! My apple tree's covered in blossom every year and I get, oh, three apples. It's eight years old. My husband wants to chop it down.
      Expert (Bashir Greenhalgh): Don't let him. Any other apples nearby?
      Wendeline: Next door had one, but they took it out for a garage.
      Greenhalgh: And did yours crop before that?
      Wendeline: Now you mention it, yes, buckets.
      Greenhalgh: Then I'd bet it's lost its pollinator. Could be late frost, but I doubt it. Plant a crab apple, in November. A pot's fine. Don't feed it more, you'll only get leaves.
      Wendeline: I've been feeding it every month.
      Greenhalgh: Stop! And give it two years.
      Host: Lovely. After the news, slugs.
  claims: |
    S Wendeline's apple tree flowers well but bears almost no fruit.
    C Wendeline's tree has stopped blossoming.
    S The tree cropped heavily until the neighbours removed theirs.
    C The tree has never produced a good crop.
    S Greenhalgh thinks a lack of pollination is the likeliest explanation.
    C The expert considers late frost the most probable cause.
    S He recommends planting a crab apple in November.
    C He says the crab apple can't be grown in a pot.
    S The caller has been fertilizing monthly and was told to stop.
    C Greenhalgh advised her to feed the tree every month.
    S Her husband would like to get rid of the tree, but the expert advises keeping it.
    C Wendeline wants to chop the tree down, but her husband objects.
    S The neighbours' tree made way for a garage.
    N The neighbours' tree was diseased.
    N Wendeline's tree is a cooking variety.
    S Results may take a couple of years.
    N Greenhalgh also suggested pruning the tree in winter.
    N Wendeline planted the tree herself.
    S The programme will turn to slugs after the news.
    C The tree is three years old.
- documents:
    - |
      From: Lucinda Varghese
      To: Conference committee
      Subject: Keynote cancelled

      Bad news: Professor Ekwueme has pulled out. Her visa hasn't come through. She's offered to speak by video.

      From: Rutger Salcedo
      Video keynotes are deadly. Could we promote Hana Mirzoyan from the Tuesday panel? She's local.

      From: Abeni Fox
      People bought tickets for Ekwueme. We've sold 430 of 500, and I don't want refund requests. Why not both? Ekwueme by video for 30 minutes, Mirzoyan live for 30.

      From: Rutger Salcedo
      OK, I can go with that.

      From: Lucinda Varghese
      Both, then. I've just spoken to Hana and she's in, provided we find someone for her panel seat. Rutger, that's yours. Abeni, please tell ticket holders today. We get the hotel money back but not the airfare.
  claims: |
    S The keynote speaker can't attend in person because of a visa delay.
    C Professor Ekwueme withdrew because of illness.
    S The committee settled on splitting the keynote between a remote and a live speaker.
    C Mirzoyan will replace Ekwueme entirely.
    S The compromise was Abeni's proposal.
    C Rutger came up with the idea of having both speakers.
    S Rutger disliked the idea of a video keynote but accepted the compromise.
    C Rutger was enthusiastic about a video keynote.
    S Seventy tickets remain unsold.
    C The conference is sold out.
    S Mirzoyan agreed on condition that someone takes her place on a panel.
    C Abeni has been asked to find a replacement panellist.
    S Abeni is to notify attendees the same day.
    N Several ticket holders have already asked for refunds.
    S The cost of the flight will not be recovered.
    C The organizers will be refunded for both the hotel and the flight.
    N Mirzoyan is a former student of Ekwueme's.
    N Ekwueme applied for her visa three months ago.
    S The two talks will take an hour in total.
    N Mirzoyan will be paid the keynote fee.
- documents:
    - |
      Dispatcher: Roadside assistance, what's happened?
      Driver (Kalinda Voss): I've hit a pothole and the front left tyre's gone. I'm on the A-road just past Hexley services, heading north.
      Dispatcher: Anyone hurt? Who's with you?
      Voss: No, no. Just me and the dog.
      Dispatcher: Are you out of the car?
      Voss: We're behind the barrier, yes.
      Dispatcher: Good, stay there. Have you a spare?
      Voss: No, just that foam stuff, and the side's ripped open.
      Dispatcher: Foam won't do it, then. I'll send a truck. You're on our basic cover, so it's free to the nearest garage, that's six miles. Home would be, let's see, ninety pounds.
      Voss: Garage is fine.
      Dispatcher: Fifty minutes. No, hang on, one's just freed up. Twenty-five. The dog can go in the cab. And photograph the pothole if it's safe, you may be able to claim from the council.
  claims: |
    S Voss called for help after a pothole destroyed a front tyre.
    C Voss had a rear tyre punctured by a nail.
    S Nobody was injured.
    C She was waiting inside the car when she called.
    S She is travelling alone apart from her dog.
    S She has no spare, and the damage is too severe for sealant.
    C The dispatcher told her to repair the tyre with the foam.
    S Her policy covers towing to the closest garage but not to her home.
    C Voss agreed to pay ninety pounds to be taken home.
    S The truck should arrive in about 25 minutes.
    C The final estimate for the truck was fifty minutes.
    S The dog is allowed to ride in the truck.
    C The garage is twenty-five miles away.
    S The dispatcher mentioned that she might get compensation from the council.
    N The council has agreed to pay for the tyre.
    N Other drivers had hit the same pothole that day.
    N Voss was on her way to visit her sister.
    S She was driving northbound near Hexley services.
    C Voss holds the company's premium cover.
    N The wheel rim was also bent.
- documents:
    - |
      #people-ops
      Marguerite Osei: survey's closed. 78% responded. satisfaction by team (out of 5, last yr in brackets)
      Engineering 4.1 (4.0)
      Sales 3.2 (3.9)
      Support 3.6 (3.1)
      Finance 3.8 (3.8)
      Dov Lindgren: ouch, sales. the new commission plan?
      Marguerite Osei: comes up a lot in the comments, but they also got a new director, so hard to say
      Aiko Brennan: support's jump is nice. we did hire 6 people there
      Dov Lindgren: do we share team numbers with everyone? I'd rather not
      Aiko Brennan: we promised we would
      Dov Lindgren: ok then we do. not the comments though, people are identifiable
      Marguerite Osei: agreed. I'll present at the all-hands on the 9th, and brief the sales director first
  claims: |
    S Sales was the only team whose satisfaction score dropped.
    C Satisfaction fell in both Sales and Finance.
    S Support showed the largest improvement.
    C Engineering improved more than any other team.
    S Engineering remains the most satisfied team.
    C Support has the lowest score this year.
    S Finance's score did not change.
    C The Sales score rose from 3.2 to 3.9.
    S Marguerite is unsure whether the commission plan explains the decline, since Sales also has a new leader.
    N The new commission plan caused the drop in Sales.
    S Dov was reluctant to publish team results but relented because of an earlier promise.
    C Aiko argued against sharing the team numbers.
    S Written comments will be withheld to protect respondents' identities.
    C Both scores and comments will be shared with all staff.
    S The sales director will hear the results before the company-wide meeting.
    N The response rate was higher than last year's.
    N Three salespeople have resigned since the plan changed.
    S More than three quarters of those surveyed replied.
    C Six people were let go from Support, Aiko noted.
    N Dov will lead a review of the commission plan.
