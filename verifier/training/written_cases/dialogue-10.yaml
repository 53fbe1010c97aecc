- documents:
    - |
      CLERK: Item 22, an ordinance limiting short-term rentals to ninety nights a year. First reading.
      COUNCILWOMAN ESCOBEDO: Thank you. We have, uh, about fourteen hundred of these listings, and only six hundred are registered. This doesn't touch anybody renting a room in the home they live in.
      COUNCILMAN PRUITT: I'm worried about the lodging tax. Staff, what do we lose?
      MR. ADEBAYO (Finance): Somewhere between three and five hundred thousand a year. Hotels could pick some of that up.
      MS. LINDQVIST (public): I clean eight of these houses. That's my whole income.
      MR. OHANA (public): I'm the last full-time resident on my block.
      PRUITT: I'd offer a friendly amendment, a hundred and twenty nights.
      ESCOBEDO: I don't consider that friendly. I'd accept delaying the start to January.
      PRUITT: I'll take it, and withdraw mine.
      CLERK: Passes first reading, eight to one. Second reading is on the 16th.
  claims: |
    S The council gave initial approval to a 90-night annual cap on short-term rentals.
    C The council adopted a cap of 120 nights a year.
    S Most of the city's short-term listings are unregistered, according to Escobedo.
    C Fourteen hundred listings are registered with the city.
    S People who rent out a room in their own home are exempt.
    C The limit also covers residents who let a room in the house they live in.
    S Finance staff estimate annual tax losses of up to half a million.
    C Adebayo predicted that the ordinance would raise lodging tax revenue by three to five hundred thousand.
    S One speaker said she depends entirely on cleaning rental houses for her living.
    C Ms. Lindqvist owns eight rental houses.
    S Pruitt dropped his amendment in exchange for a later start date.
    C Escobedo welcomed Pruitt's amendment as friendly.
    S The ordinance still has to go through a second reading.
    C The ordinance received final approval by eight votes to one.
    N Pruitt cast the only vote against the ordinance.
    N Violators will be fined five hundred dollars a night.
    S Ohana said that no other permanent residents remain on his block.
    N Local hotel owners lobbied for the ordinance.
    S Pruitt was concerned about lost tax revenue.
    N Escobedo said that rentals have pushed up rents by a fifth.
- documents:
    - |
      Pull request discussion: "Cache user permissions"

      ravindra-k: This cuts the dashboard's load time from 900 ms to 200. Cache entries live for ten minutes.
      solveig: So if I revoke someone's admin rights they keep them for ten minutes? That's a blocker for me.
      ravindra-k: Good catch. Pushed a change, revoking now clears the entry immediately.
      mateo-f: Nit: I'd rename `perm_c`. Not blocking. Did you consider Redis rather than in-process?
      ravindra-k: I did, but we only run one instance, so it's overkill. Renamed.
      solveig: Can you add a test for the revoke case?
      ravindra-k: Added.
      solveig: Approved. Please don't merge until Monday, we're in a release freeze.
      ci-bot: 311 passed, 0 failed, 2 skipped.
  claims: |
    S Ravindra's change speeds up the dashboard by caching permissions.
    C The change increases dashboard load time from 200 ms to 900 ms.
    S Solveig objected that revoked rights would stay in effect for up to ten minutes.
    C Mateo blocked the pull request over a variable name.
    S The author fixed the problem by invalidating the cache entry on revocation.
    C Ravindra addressed the concern by shortening the cache lifetime to one minute instead of clearing entries.
    S Ravindra rejected Redis as unnecessary for a single instance.
    C The cache is stored in Redis, as Mateo suggested.
    S A test for revocation was added at Solveig's request.
    C Mateo asked for the revocation test.
    S The pull request is approved but must wait until Monday because of a freeze.
    C Solveig told Ravindra to merge before Monday.
    S No tests failed, although two were skipped.
    C Two tests failed in CI.
    N The two skipped tests are known to be flaky.
    N Customers had complained about the slow dashboard.
    S Mateo's naming suggestion was adopted.
    N The team plans to run a second instance next year.
    S Loading is now more than four times as fast.
    N The cache adds about 50 MB to memory use.
- documents:
    - |
      Pharmacist: Mrs. Abernethy-Rao? This is the new antibiotic. Can I check what else you take?
      Customer: The little pink one for cholesterol. Simvastatin. And calcium.
      Pharmacist: Right, so this one doesn't mix with simvastatin. Leave the statin off for the seven days, and start again after. The calcium's fine.
      Customer: The doctor didn't say.
      Pharmacist: I rang the surgery just now and she agrees. It's one tablet, twice a day. With or without food. Finish the lot even if you feel better.
      Customer: Can I have a sherry? It's my anniversary Saturday.
      Pharmacist: One's all right. You might get a metallic taste from the tablets, that's harmless. If you get palpitations, ring us or the doctor straight away.
      Customer: What do I owe?
      Pharmacist: Nothing, you're over sixty.
  claims: |
    S The customer should pause her cholesterol medicine during the week of antibiotics.
    C She was told to stop taking calcium for seven days.
    S The pharmacist checked the advice with the doctor, who concurred.
    C The doctor had already warned the customer about the interaction.
    C The pharmacist told her to give up simvastatin permanently.
    S The course comes to fourteen tablets in total.
    C The dose is two tablets once a day.
    S The antibiotic need not be taken with meals.
    C She may stop the antibiotic as soon as she feels better.
    S A single drink on her anniversary is permitted.
    C The pharmacist said she must avoid alcohol completely.
    S A metallic taste is no cause for concern, but palpitations should be reported at once.
    C She should call the doctor immediately if she notices a metallic taste, which is dangerous.
    S The prescription was free because of her age.
    N The antibiotic was prescribed for a chest infection.
    N She is celebrating her fiftieth anniversary.
    S Mrs. Abernethy-Rao takes simvastatin and calcium.
    N She has had palpitations in the past.
    N The pharmacist gave her a leaflet on side effects.
    S The pharmacist spotted a drug interaction.
- documents:
    - |
      Sibling chat
      Yusra: Dad reversed into the gatepost again
      Karim: is he ok??
      Yusra: he's fine. bumper isn't. that's 3 times since easter
      Dalia: we have to talk to him about the driving
      Karim: he'll say it's the gatepost's fault. and how would he get to chess
      Yusra: I can't be his taxi, I already do the shopping and all his appointments
      Dalia: I know, and it's not fair on you. I'm too far away but I'll pay for a cab account
      Karim: I can do chess on tuesdays
      Karim: shouldn't we get his eyes tested first though? could just be the cataract
      Yusra: fair. I'll book it
      Dalia: I'm flying in on the 20th. let's all talk to him then, not over the phone
      Karim: ok. nobody hide the keys in the meantime, Yusra
      Yusra: I only thought about it
  claims: |
    S The siblings are worried about their father's driving after his third mishap since Easter.
    C Their father was injured when he hit the gatepost.
    S Yusra feels she can't take on more, as she already handles his shopping and appointments.
    C Dalia does their father's shopping and takes him to appointments.
    S Dalia, who lives far away, offers to fund taxis.
    C Karim offers to pay for a cab account.
    S Karim volunteers to drive their father to chess.
    S Karim wonders whether a cataract might be to blame.
    N The accidents were caused by their father's cataract.
    S Yusra will arrange an eye test.
    C Dalia will book the eye test.
    S They agree to raise the subject in person when Dalia visits.
    C The siblings decide to phone their father about it that night.
    S Yusra admits that she considered hiding the keys.
    C Yusra has hidden the car keys.
    N Their father has agreed to give up driving.
    N Their father has lived alone since their mother died.
    S The car's bumper was damaged.
    N Dalia will stay for two weeks.
    C This was the first time their father had hit the gatepost.
- documents:
    - |
      MODERATOR: Ninety seconds each on the hospital. Ms. Calloway-Diop.
      CALLOWAY-DIOP: St. Brannock's lost its maternity unit on my opponent's watch. I'll reopen it within two years, and I'll pay for it by cancelling the stadium.
      MAYOR TREMBLAY: The state closed that unit, not the city, and I went to the capital twice to fight it. And the stadium's private money.
      CALLOWAY-DIOP: Except for thirty million in roads.
      TREMBLAY: Roads we need anyway. My plan's a birth center, midwife-led, for a fifth of the cost.
      MODERATOR: Yes or no, will you raise property taxes?
      TREMBLAY: No.
      CALLOWAY-DIOP: I won't rule it out. Anyone who does is kidding you.
      MODERATOR: Something you admire in each other?
      TREMBLAY: She was a superb school principal.
      CALLOWAY-DIOP: He handled the flood well. I'll give him that.
  claims: |
    S Calloway-Diop pledged to restore the maternity unit using money from scrapping the stadium.
    C Tremblay promised to cancel the stadium to pay for the maternity unit.
    S The mayor said that the closure was a state decision that he had opposed.
    C Tremblay accepted that the city had closed the unit.
    S The challenger pointed to thirty million in road spending tied to the stadium.
    C Calloway-Diop agreed that the stadium involves no public money whatsoever.
    S Tremblay proposes a cheaper facility run by midwives.
    C The birth center would cost five times as much as reopening the unit.
    S Only the mayor ruled out a property tax increase.
    C Both candidates promised not to raise property taxes.
    N Calloway-Diop plans to raise property taxes by two percent.
    S Calloway-Diop used to run a school.
    C Tremblay praised his opponent's handling of the flood.
    S Each candidate paid the other a compliment.
    N The maternity unit closed because of a shortage of doctors.
    N Tremblay is leading in the polls.
    S The mayor defended the road spending as necessary regardless of the stadium.
    C The maternity unit has already reopened.
    N The birth center would be built next to St. Brannock's.
    S Calloway-Diop set a two-year deadline for the reopening.
- documents:
    - |
      Ticket 7730: Account locked after too many attempts
      Opened by: Ferdinand Achterberg-Oni

      Ferdinand: New phone, so my authenticator codes are gone. I've a grant report to file by midnight.
      Bot: Try one of your backup codes.
      Ferdinand: I never saved them. Human please.
      Agent Liesel: Hi Ferdinand. I can't switch off two-factor on request, but your organisation's admin can. That's listed as Noor Halabi.
      Ferdinand: Noor left in August.
      Agent Liesel: Then I'll need photo ID and a letter on company paper. Review usually takes two days, but I'll mark it urgent.
      [Documents received 15:20]
      [Verified by Security 17:45]
      Agent Liesel: You're reset. Please name a new admin, and save the codes this time!
      Ferdinand: In, and report filed. Thanks. I'll sort the admin out next week.
      Status: Solved
  claims: |
    S Ferdinand lost access to his account after changing phones.
    C Ferdinand was locked out because he had forgotten his password, not because of his phone.
    S He could not use backup codes because he had not kept them.
    C He regained access with one of his backup codes.
    S The listed administrator no longer works at the organisation.
    C Noor Halabi switched off two-factor authentication for him.
    S Liesel required proof of identity before resetting the account.
    C Liesel disabled two-factor as soon as Ferdinand asked.
    S Verification took under three hours instead of the usual two days.
    C The security review took two days.
    S Ferdinand managed to submit his grant report.
    C Ferdinand was unable to file his report.
    S A new admin has not been appointed yet.
    C Ferdinand named a new admin before the ticket was solved.
    N Ferdinand's old phone was stolen.
    N He sent a scan of his passport as photo ID.
    S Ferdinand asked to be transferred from the bot to a person.
    N The grant is worth 50,000.
    S Liesel expedited the request.
    N Ferdinand will take over as admin himself.
- documents:
    - |
      Safety committee, Dunmore Paper Mill
      Chair (Ingeborg): Last quarter, two injuries, both hands, both on the rewinder. Near-miss reports went from twelve to thirty-one.
      Plant manager (Cormac): Which looks terrible.
      Union rep (Precious): It's 'cause we made the form anonymous, I reckon. People aren't scared to fill it in.
      Ingeborg: Could be. The new guard for the rewinder?
      Maintenance (Tuan): It's, uh, it's here, it's in the stores. I need the machine down eight hours to fit it.
      Cormac: Can it wait for the Christmas shutdown?
      Precious: That's seven weeks. No.
      Cormac: All right, all right. This Sunday. I'll sign off the overtime.
      Ingeborg: Hearing tests?
      Tuan: Days are done, nights aren't.
      Precious: And the new gloves are rubbish, nobody can grip.
      Ingeborg: I'll get samples from two other suppliers.
  claims: |
    S Both of last quarter's injuries involved the same machine.
    C There were thirty-one injuries last quarter.
    S Near-miss reports more than doubled.
    C Near-miss reports fell after the form was made anonymous.
    S Precious believes that anonymous reporting explains the increase.
    C Cormac suggested that the anonymous form was behind the rise in reports.
    S The guard has been delivered but not installed.
    C Tuan is still waiting for the guard to be delivered.
    S Cormac wanted to delay the installation but gave way after the union rep objected.
    C The guard will be fitted during the Christmas shutdown.
    S Fitting the guard requires eight hours of downtime.
    S Night shift workers still need their hearing tests.
    C Hearing tests have been completed for all shifts.
    S Ingeborg will obtain alternative gloves to try after a complaint about grip.
    N The new gloves caused the two hand injuries.
    N One of the injured workers is still off work.
    S The plant manager agreed to authorize overtime for Sunday.
    N Stopping the rewinder will cost the mill 20,000 in lost output.
    C Precious praised the new gloves.
    N A government inspector is due to visit in January.
- documents:
    - |
      From: Thaddeus Okwuosa, Editor
      To: Mirabel Stroh
      Subject: Your piece on the bee farm

      Mirabel, lovely work. It's 3,100 words and I have room for 2,400. Could you lose the history section? Our checker couldn't confirm that the farm is the oldest in the county. We'll run it in May rather than April, to go with the gardening issue.
    - |
      From: Mirabel Stroh
      To: Thaddeus Okwuosa

      I'd rather keep the history and cut the recipes. "Oldest" came from the owner and I've nothing else, so let's say "one of the oldest". May's fine, but can I still be paid in April? The photos are my partner's, not mine, so please fix the credit.
    - |
      From: Thaddeus Okwuosa

      Recipes it is; we'll put them online. Payment is on publication, I'm afraid, and I can't bend that. Credit corrected.
  claims: |
    S The article needs to be shortened by 700 words.
    C Thaddeus asked Mirabel to expand the piece to 3,100 words.
    S The editor suggested cutting the history, but Mirabel persuaded him to drop the recipes instead.
    C The history section will be removed from the article.
    S The recipes will appear on the web.
    S The claim that the farm is the county's oldest rests only on the owner's word.
    C The fact checker verified that the farm is the oldest in the county.
    S Mirabel proposed softer wording about the farm's age.
    N The farm was founded in the nineteenth century.
    S Publication was moved back a month to coincide with a gardening issue.
    C The piece was delayed to May because of the fact-checking problem.
    S Thaddeus refused to pay her before the article runs.
    C Thaddeus agreed to pay Mirabel in April.
    S The photographs were taken by Mirabel's partner.
    C Mirabel took the photos herself.
    N Mirabel's partner will receive a separate fee.
    N The story will be on the cover of the May issue.
    S The photo credit has been fixed.
    N Mirabel asked for April payment because her rent is due.
    C Mirabel objected to running the story in May.
