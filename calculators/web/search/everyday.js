// Real words that the site may not use. One of these is meant as typed: “face” is no slip for “mace”.

const WORDS = new Set(
  `ability able ace ache age ago aid aim air ale along am angle angry ankle arc arch army around
   arrow art ash ate attach axle bad bag bake bald ball bang bank bar bard bare bark barn bat bath
   battle bay beach bead beam beard beat bed bee beer began bell belt bend bent bet bike bind bird
   bit black blame bland blast blaze bleed bless blew blind blink blood blue boar board boat bold
   bolt bomb bond bone book boot bore born boss bother bottle bound bow bowl box boy brain brake
   brave breach bread breath brick bride bridge bright bring broad broke brush buff bug build bulk
   bump burn bury bush bust busy buy cage cake calm came camp cap cape car care cart case cash
   cast castle cat catch cause cave cell chain chair chant charm chase chat cheap cheek chest chin
   chip chop chose city clap clay clean cliff climb cling clip cloak clock closest cloth cloud
   clue coat cold cone cook cool cope cord core corner court crack crash crate crawl creep crew
   crow crown crush cry cup cure curse cute dad dam damn dance danger dare dark dart dash date
   dawn day dead deaf dealt dear death deck deep deer dig dip dirt dive dock dodge dog done doom
   door drag drank drawn dream dress drew drink drive drove drown drunk dry duck due dull dumb
   dump dust dying ear earn earth east easy eat eye face fact fade fair fake fall fame fan farm
   farther fat fate fear feed feel fell felt fence few field fill find fine finger fire firm fish
   fix flag flame flash flat fled flesh flew flies flight flip float flood flow fog food fool
   forest forgot fork fort fought frame fresh fright frog fully fun fur gang gas gate gave gaze
   gear gem gift girl glad glass glow goal goat god gold gone good gore got grab grace grant grass
   grave green grew grid grin grip grown gun gut guy hack hair hall halt handy hang happy hard
   harm haste hat hate he head heal health heap hear heard heart heat heel held hell helm her herd
   hero hey hid hide hill him hint hip hire his hole holy hood hook hop hope horde horn hose host
   hot hour house hug hung hunt hurl hurt hut ice ill inn inner iron jam jaw job join joke jump
   keen key kid kill king kiss knee kneel knew lack lad ladder lady laid lake lamp lane lap larger
   late law lay lazy lead leader leaf lean leap led leg lend lie life lift lip listen live load
   lock log loop loose loot lord loss lost lot loud love luck lunch lunge lying mad mage magic
   maid mail mall mana march mask mass mast master mate matter maze meal meat melt men mess might
   mile milk mind mine mist mob mode monk mood moon mouse mouth mud nail nap neat neck nest net
   nice night north nose oak oar oil old onto orb orc pace pack paid pain paint pair pal pale pan
   park parry partly path paw pay peace peak pet pie pig pile pin pipe plain plane plate poke pole
   pond pool poor pop port pose post pot pound pour power pray press prey price prize pull pump
   pure race rack rage raid rail rain ram ran rang rare rat rate raw react ready rear red remain
   rest rich rid ride right ring rip rise risk river road roar rob robe rock rod rode role roof
   root rope rose rough rub rude ruin rune rust sack sad safe said sail sake sale salt sand sang
   sat saw scale scare scream sea seal seat seek seem seen self sell sent shade shadow shake shame
   shape sharp she shed sheep shell shift shin shine ship shirt shock shoe shoot shop shore shot
   shout shovel show shut sick sight sin sing sink sit skin skip skull sky slam slap slash slave
   slay sleep slice slide slim sling slope slot slow slower smack smart smash smell smile smite
   smoke snap sneak snow soft soil sold song soon sore sort soul sound spark speak spell spend
   spent spike spill spin spine spit split spoke spoon spot spring sprint spy squad stable stack
   stage stair stake stall star stare stay steal steel steep stick stiff sting stock stole stomp
   stone stood stool store storm story stove strap street string strip struck stuck stuff stun
   suck suit sun sure swam swarm sway swear sweat sweep sweet swim swipe swore tackle tail taken
   tale talk tame tank tape task taste tea teach team tear tell tend tent thick thief thin thing
   think thought threw throat throne throw tide till tin tiny tip tire toe told toll tomb tone
   torch tore torn toss tough tour tower town toy trail trap treat tree trick tries trip troop
   trunk trust tune twin twist very wade wage wagon wait wake wand want ward warm warn wash waste
   watch water wave weak wear web week weight went west wet whack wheel white wide wider wife wild
   wind wine wing wipe wire wise wish witch wizard woke won wood wool wore world worm worn worry
   worse wound wrap wrist yard year yell yes yield`.split(/\s+/),
);

const ENDINGS = ["", "s", "es", "d", "ed", "ing"];

/** @param {string} word */
export const isEveryday = (word) =>
  ENDINGS.some((end) => word.endsWith(end) && WORDS.has(word.slice(0, word.length - end.length))) ||
  WORDS.has(word.replace(/ing$/, "e")) ||
  WORDS.has(word.replace(/(.)\1(ed|ing)$/, "$1"));
