## Fazioni

name-ultramarines = Ultramarines
    .the = gli Ultramarines
name-imperial-fists = Pugno d’acciaio
    .the = il Pugno d’acciaio
name-blood-angels = Angeli Sanguinari
    .the = gli Angeli Sanguinari
name-alien = Alieno
    .the = l’alieno

## Miniature

name-marine = marine
    .the = il marine
name-commander = comandante
    .the = il comandante
name-gretchin = gretchin
    .the = il gretchin
name-ork = orco
    .the = l’orco
name-chaos-marine = marine del Caos
    .the = il marine del Caos
name-chaos-heavy = marine del Caos con lanciamissili
    .the = il marine del Caos con lanciamissili
name-chaos-commander = comandante del Caos
    .the = il comandante del Caos
name-android = androide
    .the = l’androide
name-genestealer = ladro genetico
    .the = il ladro genetico
name-dreadnought = dreadnought
    .the = il dreadnought
name-blip = blip
    .the = il blip

## Armi

name-bolter = fucile laser
    .the = il fucile laser
name-heavy-bolter = bolter
    .the = il bolter
name-axe-and-pistol = ascia e pistola
    .the = ascia e pistola
name-glove-and-sword = guanto e spada
    .the = guanto e spada
name-assault-cannon = cannone d’assalto
    .the = il cannone d’assalto
name-missile-launcher = lanciamissili
    .the = il lanciamissili
name-plasma-gun = fucile al plasma
    .the = il fucile al plasma
name-grenade = bomba
    .the = la bomba

## Direzioni e colori dei rinforzi

name-north = nord
name-east = est
name-south = sud
name-west = ovest
name-green = verde
name-blue = blu
name-grey = grigio

## Ordini

name-fire = Fuoco!
name-move-it = Muoversi!
name-by-sections = All’attacco!
name-close-assault = Assalto ravvicinato!
name-photon-grenades = Granate ai fotoni
name-heavy-weapon = Armi pesanti

## Equipaggiamento

name-targeter = Mirino
name-bolt-pistols = Pistola laser
name-melta-bomb = Bomba a fusione
name-blind-grenades = Granata accecante
name-bio-scanner = Bio-scanner
name-digital-weapons = Armi digitali
name-medi-kit = Pronto soccorso
name-bionic-arm = Braccio bionico
name-force-field = Campo di forza
name-close-assault-blades = Lame d’assalto ravvicinato
name-combi-weapon = Combi-arma
name-bionic-eye = Occhio bionico
name-suspensors = Sospensori

## Eventi

name-lure-of-chaos = Richiamo del Caos
name-redeploy = Ridisposizione
name-master-control = Comando centralizzato
name-weapons-jammed = Armi inceppate
name-out-of-ammo = Fine delle munizioni
name-suicide-android = Androide suicida
name-ork-mekaniak = Orco Meccanico
name-alien-elite = Alieni d’elite
name-gretchin-bomber = Gretchin con bomba
name-alien-teleporter = Teletrasporto alieno
name-booby-trap = Mina anti-uomo
name-corridor-defences = Difesa automatica (corridoio)
name-room-defences = Difesa automatica (stanza)
name-equipment-malfunction = Equipaggiamento difettoso
name-communications-malfunction = Comunicazioni malfunzionanti
name-report-in = A rapporto
name-new-orders = Nuovi ordini
name-battle-plan = Piano di battaglia
name-mothership-scan = Sondaggio dall’astronave madre
name-mothership-communication = Comando dall’astronave madre
name-alien-task-force = Task force aliena
name-mechanical-assault = Assalto meccanizzato
name-frenzy = Ira!
name-android-fault = Guasto agli androidi
name-psychic-attack = Attacco psichico

## Gradi

name-marine-rank-0 = Sergente
name-marine-rank-1 = Tenente Junior
name-marine-rank-2 = Tenente Senior
name-marine-rank-3 = Capitano Junior
name-marine-rank-4 = Capitano Senior
name-alien-rank-0 = Rinnegato del Caos
name-alien-rank-1 = Guerriero del Caos
name-alien-rank-2 = Campione del Caos
name-alien-rank-3 = Comandante del Caos
name-alien-rank-4 = Signore del Caos

## Missioni. I titoli sono tradotti dall’inglese, non presi dall’edizione italiana.

name-mission-1 = Cerca e distruggi
name-mission-2 = Azione di sgombero
name-mission-3 = Intercettazione
name-mission-4 = Azione diversiva
name-mission-5 = Rastrellamento
name-mission-6 = Marine del Caos
name-mission-7 = Presidiare la zona di carico
name-mission-8 = Ritirata
name-mission-9 = Distruggere il centro di comando
name-mission-10 = Disattivare lo scudo difensivo
name-mission-11 = Eliminare il comando alieno
name-mission-12 = Assalto

## I tabelloni stampati, con nomi nostri

name-command-centre = Centro di comando
name-loading-room = Sala di carico
name-machine-room = Sala macchine
name-reactor-room = Sala del reattore
