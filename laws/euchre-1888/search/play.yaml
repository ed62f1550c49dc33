situations:
  - title: The wrong player led
    irregularity: lead-out-of-turn
    law: ["52", "53"]
    phrases:
      - partner led when it was my turn
      - led out of turn
      - thought i'd won the trick and led the ace
      - dealer led first instead of the guy on his left
      - maker led off but it wasn't her lead
      - not your lead! what do we get
      - wrong person started the trick
      - opponent jumped in and led when i'd taken the last one
  - title: Others played to a wrong lead
    irregularity: lead-out-of-turn
    law: ["53", "52"]
    phrases:
      - wrong person led and everybody followed
      - all four cards were down before we saw it wasn't his lead
      - i played on her out of turn lead, can i take mine back
      - two of us followed the false lead
      - does the trick count if the wrong player started it
  - title: Lone player led out of turn
    irregularity: lead-out-of-turn
    law: ["104", "52"]
    facts: {lone-player: offender}
    phrases:
      - loner led when it wasn't his lead
      - went alone and led first from the dealer's seat
      - solo player slapped down the right before i could lead
      - does the lone hand always get to lead
      - she's going alone and led out of turn
  - title: Calling a suit from the side that erred
    irregularity: lead-restriction
    law: ["54", "52", "57"]
    phrases:
      - they owe us a lead penalty and just got in
      - can we tell them which suit to lead
      - when do i get to name the suit they lead
      - offender's partner is on lead now, can i ask for trump
      - how does calling a suit work
  - title: No card of the suit called
    irregularity: lead-restriction
    law: ["57"]
    facts: {holds-called-suit: no}
    phrases:
      - told to lead hearts but i don't have any
      - void in the suit they demanded
      - can we pick another suit if he has none
      - she's out of the called suit, is the penalty over
      - they want a trump lead and i've no trump left
  - title: A penalty was not obeyed
    irregularity: failure-to-comply
    law: ["54", "55"]
    phrases:
      - told to lead clubs and led a heart instead
      - was ordered to play his highest and ducked
      - ignored the suit we called though she had one
      - refuses to play the card we demanded
      - had to play lowest but put up the king
  - title: Called card would be a revoke
    irregularity: penalty-card
    law: ["55", "56"]
    facts: {called-card-revokes: yes}
    phrases:
      - they called my exposed card but i have to follow suit
      - can a penalty force me to renege
      - face up card is a club and hearts were led
      - which comes first, following suit or the penalty card
      - must i play the called card when it'd be a revoke
  - title: Calling an exposed card
    irregularity: penalty-card
    law: ["56", "46"]
    phrases:
      - can we ask for that face up card again next trick
      - how long does the penalty card stay on the table
      - when do i have to play my exposed card
      - they keep calling the same card every trick
      - want to make him play the card he dropped earlier
  - title: Third player played before the second
    irregularity: premature-play
    law: ["58"]
    phrases:
      - third hand played before second hand
      - leader's partner threw a card before i had played
      - pard led and i followed straight away, skipping the opponent
      - can fourth play early since third jumped the gun
      - played out of order on my partner's lead
  - title: Fourth player played before partner
    irregularity: premature-play
    law: ["59"]
    phrases:
      - last player threw his card before his partner
      - fourth hand jumped in right after the lead
      - i trumped before my partner had a chance to play
      - played out of turn from last seat
      - she showed her partner she had it by playing early
  - title: Led again without waiting for partner
    irregularity: premature-play
    law: ["47"]
    facts: {early-play: led-again}
    phrases:
      - slapped down right, left and ace one after another
      - led the next card before partner had played
      - ran his winners without waiting for anyone
      - fired off both bowers in a row
      - took the trick and led again while pard was still thinking
  - title: Played out of turn against a lone hand
    irregularity: premature-play
    law: ["105"]
    facts: {early-play: followed, lone-player: opponent}
    phrases:
      - defender played early on the loner's lead
      - i went alone and the wrong opponent followed first
      - jumped ahead of my partner trying to stop the loner
      - do both defenders lay their hands down against a lone
      - out of order play while defending a solo
  - title: A card was dropped or shown
    irregularity: exposed-card
    law: [46 II, "46", "56"]
    phrases:
      - dropped a card face up on the table
      - flashed the right bower by accident
      - card slipped out of her hand and everyone saw it
      - he snatched it back before we could tell what it was
      - showed his partner a card
      - tipped my hand and pard saw the ace
      - is a card laid a card played
  - title: A card fell on the floor
    irregularity: exposed-card
    law: ["46"]
    facts: {exposure: below-table}
    phrases:
      - card fell on the floor
      - dropped one in my lap
      - it landed face up under the table
      - jack slid off onto the carpet, is it exposed
      - picked a card up off the ground
  - title: Two cards played at once
    irregularity: exposed-card
    law: [46 I, "46"]
    facts: {exposure: two-at-once}
    phrases:
      - two cards came out together
      - cards were stuck and i played both
      - threw down two at the same time
      - led a pair of cards by mistake
      - there was a second card hiding behind the one she played
  - title: A card held apart from the hand
    irregularity: exposed-card
    law: ["51"]
    facts: {exposure: detached}
    phrases:
      - pulled a card halfway out then put it back
      - started to play one and changed his mind
      - i can name the card she was holding out
      - guessed the detached card wrong
      - hovering with a card separated from the rest
  - title: Lone player showed a card
    irregularity: exposed-card
    law: ["104"]
    facts: {lone-player: offender}
    phrases:
      - loner dropped a card face up
      - any penalty for flashing a card when going alone
      - i'm playing solo and they saw my ace
      - can we call the lone player's exposed card
      - lone hand fumbled and showed the left
  - title: Dealer picked the trump card off the pack
    irregularity: trump-card-lifted
    law: ["91", 46 III]
    phrases:
      - dealer put the upcard in his hand
      - does the turn card stay on the kitty
      - picked it up and tucked it in with the rest
      - can i take the up card into my hand when ordered
      - turned up jack isn't on the deck any more
  - title: A hand was thrown face up
    irregularity: claim
    law: ["48"]
    phrases:
      - threw his cards in saying the rest are mine
      - she tossed her hand thinking we were set
      - claimed a laydown but i can still take one
      - partner folded and i want to keep playing
      - spread his hand before the last two tricks
      - do i have to give up because the others did
  - title: All four hands were thrown in
    irregularity: claim
    law: ["49"]
    facts: {all-hands-thrown: yes}
    phrases:
      - everyone threw in and then we saw we had a stopper
      - we all tossed our cards, can we pick them back up
      - conceded but could have euchred them
      - whole table folded too early
      - all hands face up and now he says he'd have won a trick
  - title: Giving up against a lone hand
    irregularity: claim
    law: ["50"]
    facts: {lone-hand: yes, lone-hand-thrown-by: opponent}
    phrases:
      - defender threw in against my loner
      - we couldn't stop the lone so i tossed my cards
      - conceded to the solo player, is it four or five
      - quit playing halfway through her lone hand
      - laid my hand down when the loner showed both bowers
  - title: A player missed a trick
    irregularity: defective-trick
    law: ["60"]
    facts: {trick-fault: card-missing}
    phrases:
      - forgot to play to a trick
      - only three cards in that book
      - has a card left over at the end
      - i'm holding two when the rest are down to one
      - we skipped her last trick and nobody noticed
      - he never put a card on the second trick
  - title: A trick has an extra card in it
    irregularity: defective-trick
    law: ["61"]
    facts: {trick-fault: extra-card}
    phrases:
      - five cards in one trick
      - ran out of cards early, must have played two
      - upcard got swept up with a trick
      - found my missing card in their pile
      - can we count the books to find the extra card
  - title: Too many or too few cards in play
    irregularity: wrong-number-of-cards
    law: ["90", 42 I]
    phrases:
      - halfway through the hand and he has an extra card
      - i've only got four and trump's been called
      - playing with six cards
      - one card short at the last trick
      - wrong number of cards found after the lead
      - does the point count if the maker had too many cards
  - title: Drawing attention to the trick
    irregularity: table-talk
    law: ["83"]
    phrases:
      - said that's mine before partner played
      - told his partner to trump it
      - i got it pard, don't waste one
      - she tapped her card to show she was winning
      - yelled let it go, it's my ace
      - table talk during a trick
      - coaching partner on what to play
  - title: Asking who played a card
    irregularity: trick-inspection
    law: ["84"]
    phrases:
      - whose king is that
      - can i ask who played the ace
      - is that my partner's trick so far
      - want everyone to put their card in front of them
      - lost track of who threw what
  - title: Asking what trumps are
    irregularity: trick-inspection
    law: ["92"]
    phrases:
      - what's trump again
      - can i ask what the upcard was
      - forgot which suit was called
      - are we allowed to remind someone of trump
      - wants to know which card the dealer turned up
  - title: Partners discussed which penalty to take
    irregularity: penalty-consultation
    law: ["85"]
    phrases:
      - they talked over which penalty to choose
      - can i ask my partner whether to call the card or a suit
      - he picked one penalty and she wants the other
      - opponents huddled before deciding the punishment
      - can we switch penalties after choosing
