provisions:
  "3":
    title: Trumping
    text: A player who has none of the suit led must play a trump, if able.
    mistake: Excusing a trump that is too low to win. Baxter-Wray does so, but the handbook makes no exception.
  "10":
    title: Revoke
    text: >-
      A player who revokes is looed, and cannot claim any trick won. The cards are picked up and the hand is played
      again correctly.
    readings:
      - authority: Our reading of Laws 3 and 10
        text: >-
          The loo laws do not define a revoke. We take it to be a failure to follow suit. The same handbook's écarté
          laws use the word for not winning a trick, and Baxter-Wray gives that the same penalty.

irregularities:
  revoke:
    title: Revoke
    summary: A player did not follow suit, did not trump, or did not head the trick
    aliases: [renege, renounce, failure to trump]
    law: ["10", "3", "2"]
    decision: revoke
    see-also: [wrong-lead, pam]

facts:
  play-fault:
    ask: What is {offender} said to have done?
    law: ["10", "3", "2"]
    help: To head the trick is to beat every card already played to it.
    choices:
      not-followed: Played another suit while holding the suit led
      not-trumped: Had none of the suit led, and kept back a trump that would have headed the trick
      not-undertrumped: Had none of the suit led, and threw another suit because no trump held was high enough
      not-headed: Followed suit with a losing card, while holding one of that suit that would have headed the trick
      ace-kept: Headed the trick with a lower trump, and kept the ace
      could-not-head: Followed suit or had to trump, and held no card of that suit high enough to head the trick
      could-not: Threw another suit, holding neither the suit led nor a trump
  pam-involved:
    ask: Is the complaint about playing Pam, or keeping Pam back?
    type: yes-no
    yes: The complaint is about Pam
    no: The complaint is not about Pam
    law: Baxter-Wray, Five-Card Loo
    help: Pam is the jack of clubs, unless the club has chosen the jack of trumps.

decisions:
  revoke:
    title: Whether Pam is involved
    rules:
      - id: revoke.ordinary
        when: [{loo-game: three-card}, {pam-involved: no}]
        then: [play-to-trick]
      - id: revoke.pam
        when: {loo-game: five-card, pam-involved: yes}
        then: [pam]
  play-to-trick:
    title: Following suit, trumping and heading the trick
    rules:
      - id: play.not-followed
        when: {play-fault: not-followed}
        then: [revoke-penalty]
      - id: play.not-trumped
        when: {play-fault: not-trumped}
        law: ["3", Hoffmann 13]
        say: "{Offender} could not follow suit, and had to play a trump that would head the trick."
        then: [faulty-play]
      - id: play.not-undertrumped
        when: {play-fault: not-undertrumped}
        law: "3"
        verdict: No penalty is laid down. Agree on one, or let it pass.
        say: >-
          {Offender} should have played a trump, even one that could not win. No penalty is laid down, so you must agree
          on one or let it pass.
        also:
          - law: Baxter-Wray, Description
            do: The handbook names no penalty, and Baxter-Wray does not count this as a fault.
      - id: play.not-headed
        when: {play-fault: not-headed}
        law: ["Baxter-Wray, Description", Hoffmann 13]
        say: "{Offender} could head the trick, and had to do so."
        also:
          - law: "2"
            do: The handbook lays this duty only on the ace of trumps. Both other books lay it on every card.
            authority: Our reading of "can" in the scan as "cannot"
        then: [faulty-play]
      - id: play.ace-kept
        when: {play-fault: ace-kept}
        law: "2"
        verdict: same
        say: Only the leader must play the ace of trumps. Another card headed the trick, so there is no penalty.
        authority: Our reading of "can" in the scan as "cannot"
      - id: play.could-not-head
        when: {play-fault: could-not-head}
        law: [Hoffmann 12, Hoffmann 13]
        verdict: same
        say: "{Offender} played a proper card, and could not head the trick. There is no penalty."
      - id: play.could-not
        when: {play-fault: could-not}
        law: ["3", "10"]
        verdict: same
        say: "{Offender} could neither follow suit nor trump, and so could play any card. There is no penalty."

passages:
  revoke-penalty:
    id: revoke.looed
    law: ["10", Hoffmann 12]
    verdict: "{Offender} is looed and keeps no winnings. The hand is played again."
    say: >-
      {Offender} has revoked, is looed, and cannot claim any trick. Take back all the cards and play the hand again
      properly.
    do: The handbook gives no chance to correct the card without penalty.
    penalty: [{kind: forfeit, side: offenders, what: trick}]
    also:
      - law: ["Baxter-Wray, Playing the Hands", "Baxter-Wray, Description"]
        say: >-
          The loo, and anything that {offender} wins, go to the next hand's pool. For everyone else, only the replay
          counts.
      - law: [Hoffmann 14, Hoffmann 16]
        do: Hoffmann would charge four singles, and replay the hand only if another player asked.
    then: [loo-amount]
