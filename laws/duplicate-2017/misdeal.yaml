provisions:
  "6": {title: Shuffling and dealing}
  6A: Every pack is shuffled well before play begins. It is cut if either opponent asks.
  6B:
    text: >-
      The cards must be dealt singly and face down, to make four hands of 13, and each hand goes face down into a
      pocket of the board. Two cards that lie next to each other in the pack shall never go to the same hand. Dealing
      clockwise, to each hand in turn, is recommended.
    mistake: >-
      Allowing a deal that goes back and forth along four piles. It gives two cards in a row to each end pile, which
      has been illegal since 2017.
  6C: Unless the director says otherwise, each side should have a player there while the cards are shuffled and dealt.
  6D: {title: Dealing again}
  6D1:
    text: >-
      The board shall be shuffled and dealt again if either of two things comes to light before its very first auction
      begins. One is that it was dealt wrongly. The other is that someone else's card may have been visible to a player
      while the pack was being shuffled or dealt. After that, a card of another hand seen by accident before play of the board
      ends comes under Law 16D, or under Law 24 if it is exposed in the auction.
  6D2: >-
    No result may stand on a deal made from a sorted pack with no shuffle, or on a deal brought in from another
    session. This does not apply to an event that is meant to replay old deals, and tables may still arrange to swap
    boards.
  6D2 fn: A pack is sorted if it has not been put into random order since its last state.
  6D3:
    text: >-
      The director may have a board shuffled and dealt again for any reason that fits the Laws. Law 22B, on a board
      that is passed out, and Law 86A, on team matches, limit this.
    mistake: Redealing a board because it was passed out in the first round. That is never allowed.
  6E: {title: Who shuffles and deals}
  6E1: The director may have the players shuffle and deal at their tables just before play.
  6E2: The director may shuffle and deal the boards beforehand.
  6E3: The director may have assistants, or others appointed for the job, shuffle and deal beforehand.
  6E4: >-
    The director may order another way of dealing, at the table or beforehand, so long as it is as completely random as
    the shuffle and deal of Laws 6A and 6B.
  6F: >-
    Where the form of the event calls for it, the director may have exact copies made of each deal. A copied board shall
    not normally be redealt, though the director still has the power to order that.

irregularities:
  misdeal:
    title: Faulty shuffle or deal
    summary: The cards were dealt wrongly, seen in the deal or not shuffled, or someone wants a redeal
    aliases: [redeal, not shuffled, unshuffled, faulty deal]
    law: "6"
    decision: misdeal
    see-also: [wrong-number-of-cards, fouled-board]

facts:
  deal-fault:
    ask: What went wrong?
    complete: yes
    law: "6"
    choices:
      passed-out: {label: "Nothing, but it was passed out", means: The board was passed out, law: 22B}
      wrong-count: {label: A hand has too many or too few cards, law: 6B}
      card-seen: {label: Another's card could be seen in the deal, means: A player could have seen another's card during the shuffle or deal, law: 6D1}
      not-shuffled: {label: The pack was not shuffled, law: [6A, 6D2 fn]}
      old-deal: {label: The hands are from another session, law: 6D2}
      dealt-wrongly:
        label: "Cards were dealt face up, or two in a row to one hand"
        means: The cards were dealt in a way that the law does not allow
        law: 6B
      procedure:
        label: "A complaint about who shuffled, cut or dealt"
        means: The complaint is about who shuffled, cut or dealt
        law: [6A, 6C, 6E]
        rare: yes
      other: {label: Another reason for a redeal, means: There is another reason to consider a redeal, law: 6D3, rare: yes}
  first-auction-begun:
    ask: Has anyone, at any table, made a call on this board?
    type: yes-no
    yes: The first auction on this board has begun
    no: Nobody has yet called on this board
    law: 6D1
    help: Count every table that has had the board, or a copy of it, in this session.
  replay-event:
    ask: Is the deal being reused on purpose?
    help: It is in an event that replays old deals, or where tables have arranged to exchange boards.
    type: yes-no
    yes: The deal is being reused on purpose
    no: The deal was not meant to be reused
    law: 6D2
  board-duplicated:
    ask: Have copies of this deal been made for other tables?
    type: yes-no
    yes: The deal has been copied for other tables
    no: The deal has not been copied
    law: 6F

decisions:
  misdeal:
    title: A fault in the shuffle or deal
    ask: [deal-fault, first-auction-begun, replay-event]
    rules:
      - id: misdeal.redeal
        when: {deal-fault: [dealt-wrongly, card-seen], first-auction-begun: no}
        law: [6D1, 6B]
        say: Shuffle and deal this board again. Deal face down, one card at a time, and never two in a row to one hand.
        verdict: The board is shuffled and dealt again.
        penalty: [{kind: redo, what: shuffle}, {kind: new-deal, dealer: same}]
      - id: misdeal.too-late
        when: {deal-fault: dealt-wrongly, first-auction-begun: yes}
        law: [6D1, 6B]
        say: The bidding has begun, so it is too late to demand a new deal. The deal stands.
        verdict: same
        also:
          - {law: [6D3, 90A], do: "You may still order a redeal for a good reason, or penalize the way it was dealt."}
      - id: misdeal.card-seen-later
        when: {deal-fault: card-seen, first-auction-begun: yes}
        law: 6D1
        do: The bidding has begun, so there is no automatic redeal.
        more: The card is information gained by accident.
        then: extraneous-information
      - id: misdeal.unshuffled-in-time
        when:
          - {deal-fault: not-shuffled, first-auction-begun: no}
          - {deal-fault: old-deal, replay-event: no, first-auction-begun: no}
        law: [6D2, 6D2 fn, 6A, 6D3]
        say: No result could count on these cards. Shuffle them well and deal again.
        verdict: same
        penalty: [{kind: redo, what: shuffle}, {kind: new-deal, dealer: same}]
      - id: misdeal.unshuffled-played
        when:
          - {deal-fault: not-shuffled, first-auction-begun: yes}
          - {deal-fault: old-deal, replay-event: no, first-auction-begun: yes}
        law: [6D2, 6D2 fn]
        say: These cards were not freshly shuffled, so no result on them can count, at any table.
        verdict: same
        penalty: {kind: cancel-board}
        also:
          - law: [6D3, 86A]
            do: You may have it redealt for those who can still play it, unless a player could know a team match's final result without it.
          - {law: [12A2, 12C2(a)], do: Give an artificial score to each contestant left with no result.}
      - id: misdeal.replay
        when: {deal-fault: old-deal, replay-event: yes}
        law: 6D2
        say: This deal is being used again on purpose. It is played as it is, and the results count.
        verdict: same
      - id: misdeal.passed-out
        when: {deal-fault: passed-out}
        law: [22B, 6D3]
        say: A board that is passed out is never dealt again, even in the first round. Score it as passed out.
        verdict: same
      - id: misdeal.procedure
        when: {deal-fault: procedure}
        law: [6A, 6C]
        verdict: The deal stands, unless you choose to order a new one.
        say: The pack is shuffled well, and cut if either opponent asks. Each side should have a player there, unless I say otherwise.
        also:
          - law: [6E1, 6E2, 6E3, 6E4]
            do: "You choose who deals, and may order any method that is just as random, such as a computer deal."
          - {law: [6D3, 6D1], authority: Our reading of Law 6D, more: "Nobody can demand a redeal for this alone, but you may order one."}
    by-answer:
      deal-fault: {wrong-count: misdeal-wrong-count, other: discretionary-redeal}

  misdeal-wrong-count:
    title: A hand was dealt too many or too few cards
    rules:
      - id: misdeal.wrong-count-redeal
        when: {board-just-dealt: yes}
        law: [6D1, 6B]
        say: The cards were dealt wrongly. Check that the pack is complete, then shuffle and deal this board again.
        verdict: same
        penalty: [{kind: redo, what: shuffle}, {kind: new-deal, dealer: same}]
    otherwise: card-count

  discretionary-redeal:
    title: Whether the director may order a redeal
    asking: {match-result-knowable: "Could a player know a team match's final result without this board?"}
    match: first
    rules:
      - id: redeal.barred
        when: {match-result-knowable: yes}
        law: [86A, 6D3]
        say: A player could know the result of the match without this board, so it cannot be dealt again.
        verdict: same
        do: If it cannot be played as it is, give an adjusted score.
      - id: redeal.duplicated
        when: {board-duplicated: yes}
        law: [6F, 6D3]
        verdict: A deal that has been copied is not normally redealt.
        do: Restore it from a copy if you can, though you may still order a redeal.
      - id: redeal.allowed
        law: 6D3
        do: You may order a new deal for any reason that fits the Laws, but never because the board was passed out.
        verdict: same
