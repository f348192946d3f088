# Written and labelled by a language model.
world_de_rail_chat_intent:
  instruction: "What does the rail passenger want from the service chat?"
  language: de
  labels:
    "delay_compensation":
      description: "money back after arriving late"
      texts: ["94 min später in Kassel gewesen, was krieg ich dafür", "Wir sind Sonntag wegen eurer Stellwerksstörung erst um halb zwei nachts angekommen und mussten mit zwei Kindern und Koffern ein Taxi nehmen. 68 Euro!! Quittung hab ich, wohin damit?", "fahrgastrechte formular online?", "Anschluss in Hamm weg, zwei Stunden am Bahnsteig gefroren. ich erwarte mindestens den halben Fahrpreis", "Gibts die 25 Prozent auch wenn es genau 60 Minuten waren oder erst ab 61", "hab im März nach dem Oberleitungsschaden alles eingereicht und bis heute keinen Cent gesehen"]
    "lost_property":
      description: "something was left on a train or in a station"
      texts: ["Rucksack fährt ohne mich nach Basel 😭", "Meine Tochter hat ihren Stoffhasen in Wagen 7 liegen lassen, Platz 44 oder 45, grau, ein Ohr angenäht. Sie schläft ohne den nicht, kann da bitte jemand nachsehen", "wurde gestern im RE5 ein schlüsselbund abgegeben", "Bin in der Hektik wegen der Verspätung raus und der Laptop steckt noch in der Sitztasche", "Fundbüro Leipzig samstags offen?", "Helm hängt noch im Radabteil, ich steh in Ulm. was jetzt"]
    "seat_reservation":
      description: "booking or changing a seat"
      texts: ["2x Fenster mit Tisch bitte", "Ticket hab ich schon, will aber nicht wieder bis München auf dem Boden hocken. kann man da nachträglich was dazubuchen", "Ihr habt mich in Wagen 3 gesetzt und meinen Mann in Wagen 11, geht das auch nebeneinander?", "mir wird rückwärts schlecht, kann ich den platz tauschen", "Ist am 23.12. im Kleinkindabteil noch was frei", "Bin versehentlich im Ruhebereich gelandet, muss aber die ganze Fahrt telefonieren, bitte woanders hin"]
    "bicycle":
      description: "taking a bike along"
      texts: ["Zählt ein Klapprad als Gepäck", "Wir wollen zu viert den Elberadweg machen und von Dresden zurück mit dem Zug, alles Pedelecs, eins mit Anhänger. Kriegen wir die überhaupt rein?", "darf das mtb vor 9 uhr mit in die s-bahn", "Tandem im IC ja oder nein", "Im Ersatzbus ab Husum, nimmt der Fahrer da auch Räder mit oder steh ich dann blöd da", "muss ich den Akku vom ebike während der fahrt abmachen?"]
    "cancel_ticket":
      description: "giving back a ticket before travelling"
      texts: ["Storno bitte, falsches Datum", "Die Hochzeit meiner Cousine fällt aus (lange Geschichte) und jetzt sitz ich auf zwei Sparpreisen nach Rostock. Werd ich die noch los?", "app hing und ich hab doppelt gebucht, eins kann weg", "Lieg mit Fieber flach und fahre morgen nicht. Geld zurück oder nur Gutschein?", "Termin ist jetzt online, brauche die Fahrkarte samt Sitzplatz nicht mehr", "bis wann kann ich kostenlos zurücktreten"]
    "accessibility":
      description: "help for travellers with limited mobility or sight"
      texts: ["Brauche in Fulda den Hublift", "Meine Mutter ist 87 und mit Rollator unterwegs, sie hat in Hannover 12 Minuten zum Umsteigen. Kann sie jemand am Zug abholen und rüberbringen?", "kommt man in Celle ohne treppen zu gleis 4, sitze im rolli", "Ich bin blind und kenne den Bahnhof nicht, wo melde ich Begleitung an", "nach Knie-OP auf Krücken, schaffe die Stufen in den Wagen nicht allein", "E-Rollstuhl 160 kg, hält die Rampe das aus?"]
    "timetable":
      description: "when and where trains run"
      texts: ["letzter zug nach Bonn heute", "Muss Montag spätestens 8:30 in Erfurt sein, Vorstellungsgespräch, wann sollte ich in Halle los wenn ich einen Puffer will", "von welchem Gleis geht der 17:12", "Fährt an Fronleichnam alles wie sonntags?", "gibts auch was ohne umsteigen nach Prag", "Hält der Nachtzug eigentlich noch in Göttingen oder wurde das im Dezember gestrichen"]
    "penalty_fare":
      description: "a fine from a ticket inspection"
      texts: ["60 Euro weil mein Akku leer war, ernsthaft?", "Der Automat in unserem Dorf war kaputt, das hab ich dem Kontrolleur auch gesagt und sogar ein Foto gezeigt, trotzdem hat er meine Daten aufgenommen. Ich lege Widerspruch ein.", "sohn ohne schülerkarte erwischt worden, kann man die nachzeigen", "Stand nur im Gang der 1. Klasse und soll jetzt blechen", "erhöhtes Beförderungsentgelt in Raten möglich?", "Post vom Inkasso wegen angeblicher Schwarzfahrt, ich war an dem Tag nicht mal im Land"]
    "other":
      description: "none of these"
      texts: ["bist du ein mensch", "Wollte nur sagen dass die Zugbegleiterin heute früh die netteste Durchsage aller Zeiten gemacht hat, der ganze Wagen hat gelacht", "Nehmt ihr Quereinsteiger als Lokführer?", "bringt das chili im bistro zurück!!", "Wer ist für die Brombeeren zuständig die vom Bahndamm in meinen Garten wachsen", "ok danke hat sich erledigt"]
world_de_tempolimit_haltung:
  instruction: "Ist der Kommentar für oder gegen ein allgemeines Tempolimit auf Autobahnen?"
  language: de
  labels:
    "dafür":
      description: "befürwortet ein Tempolimit"
      texts: ["130 und gut ist.", "Gerade aus Dänemark zurück. Tempomat rein, alle rollen entspannt, und direkt hinter Flensburg hängt mir der erste mit Lichthupe im Kofferraum. Warum tun wir uns das an", "kostet nix, spart sprit, gilt ab morgen. worauf warten wir", "Klar, der ganze Rest Europas irrt sich und nur wir habens verstanden 🙄", "Ich fahr selber gern 200, geb ich zu. Vernünftig ist es nicht und ich würd mich dran gewöhnen", "22 Jahre freiwillige Feuerwehr an der A7. Wer einmal gesehen hat was bei solchen Geschwindigkeiten übrig bleibt diskutiert nicht mehr", "wenn deine Freiheit am Gaspedal hängt tust du mir leid", "Mit dem Lkw kannst du null einschätzen was da von hinten angeflogen kommt, ein Deckel würde uns allen helfen", "Das Klima rettet es allein nicht, stimmt. Na und? Jede Tonne zählt", "Seit 40 Jahren überfällig #verkehrswende", "Angeblich fehlen die Schilder 😂 dann stellt halt eins an jede Grenze, fertig", "weniger Unterschied zwischen den Spuren = weniger Bremserei = weniger Stau, am Ende sind alle früher daheim"]
    "dagegen":
      description: "lehnt ein Tempolimit ab"
      texts: ["Finger weg von der linken Spur", "Nachts um drei, dreispurig, trocken, kein Mensch unterwegs und ich soll mit 130 dahinschleichen damit sich in Berlin jemand besser fühlt?", "die meisten sterben auf der Landstraße und da gilt längst 100. merkste selber", "Ja super, noch ein Verbot, davon hatten wir ja so wenige 👏", "Ich fahre selten über 120, trotzdem muss ich das nicht allen anderen vorschreiben", "60.000 km im Jahr Außendienst. Für mich heißt das jeden Abend eine halbe Stunde weniger mit den Kindern, nein danke", "reine Symbolpolitik, dem Klima ist das wurscht", "Repariert erstmal die Brücken, vor lauter Baustellen kommt man eh nirgends über 80", "Anzeigen je nach Wetter und Verkehr gerne. Aber pauschal überall? Unsinn", "wer Angst hat kann ja Bahn fahren", "In Belgien ist alles begrenzt und sicherer ist es da auch nicht, aber Fakten stören ja nur", "War früher dafür, bis ich in Norwegen vor Langeweile fast am Steuer eingepennt bin. Lasst es wie es ist"]
world_fr_forum_bebe:
  instruction: "Dans quelle rubrique du forum de jeunes parents ranger ce message ?"
  language: fr
  labels:
    "Sommeil":
      description: "nuits, siestes, endormissement"
      texts: ["debout à 4h50. encore.", "Ma puce de 8 mois faisait 20h-7h et depuis une semaine c'est rappel toutes les deux heures, elle a ni faim ni fièvre, elle veut juste les bras. Dites moi que ça passe", "vous êtes passés à une seule sieste vers quel âge", "dès que je le pose dans le berceau il ouvre les yeux, on dirait qu'il a un capteur", "Cododo depuis 14 mois et j'aimerais récupérer mon lit (et mon mari)", "bruit blanc tte la nuit ou juste au début ?", "Chez la nounou il s'écroule 2h30 sans broncher et chez nous faut faire 12 tours du quartier en poussette pour vingt minutes 🙃", "le changement d'heure nous a tués", "Bain, histoire, câlin, et après il ressort quinze fois de sa chambre jusqu'à 23h", "elle perd sa tétine à chaque cycle et c'est bibi qui se lève", "Ceux qui ont laissé pleurer un peu le soir, ça a marché en combien de jours ? pas de jugement svp", "IL A FAIT SA NUIT 🎉"]
    "Alimentation":
      description: "allaitement, biberons, repas"
      texts: ["purée de panais = échec total", "Je reprends le boulot dans 10 jours et mademoiselle refuse tout ce qui n'est pas le sein, on a acheté six tétines différentes, le papa a essayé, ma mère aussi", "210 ml à 4 mois c trop ?", "Des idées pour la DME sans repeindre la cuisine", "il mangeait de tout et depuis ses 2 ans c'est coquillettes ou rien", "ça se garde combien de temps un petit pot entamé", "Ma belle-mère veut lui donner de la galette des rois, il a 7 mois... on est d'accord que non ?", "je tire à peine 40 ml le matin, des astuces", "Le pédiatre dit qu'on peut commencer les morceaux mais elle recrache tout, même la banane écrasée", "lait de croissance utile ou marketing", "Vous donnez quoi au goûter quand vous êtes en vadrouille ? marre des gourdes de compote", "A la crèche il finit son assiette et le soir tout part par terre, c'est ma cuisine le pb ? 😅"]
    "Santé":
      description: "maladies, symptômes, vaccins"
      texts: ["39,4 depuis hier soir", "Petits boutons rouges sur le ventre et derrière les oreilles, apparus après le bain, il joue normalement. Pas de rdv avant jeudi évidemment", "3e otite de l'hiver, l'ORL parle de yoyos", "sa cuisse est toute dure après la piqûre des 11 mois c normal?", "Il est tombé du canapé, a pleuré direct, grosse bosse. je surveille quoi", "oeil collé et jaune au réveil", "Elle tousse tellement qu'elle se réveille et ça siffle quand elle respire, ça creuse un peu sous les côtes, j'appelle ?", "quelle crème pour l'eczéma dans les plis, on a tout testé", "La varicelle tourne chez la nounou et devinez qui a trois cloques ce matin", "tête plate d'un côté, kiné ou pas", "Comment vous faites pour le lavage de nez sans vous mettre à deux dessus, il est pris depuis 15 jours", "gastro jour 4, j'en peux plus des lessives"]
    "Mode de garde":
      description: "crèche, assistante maternelle, baby-sitting"
      texts: ["refus de la commission, 2e fois", "Notre ass mat nous annonce qu'elle déménage fin mars, on bosse tous les deux à 45 min de la maison et zéro famille dans le coin. Vous feriez quoi", "4,20 net de l'heure + entretien c'est correct en province ?", "micro-crèche ou MAM, vos avis", "L'adaptation commence lundi et c'est moi qui ai la boule au ventre", "je comprends RIEN aux congés payés en année incomplète", "Elle me facture les jours où il était malade et resté à la maison, elle a le droit ?", "mamie propose de le prendre 3 jours par semaine, bonne ou mauvaise idée", "Infirmière en horaires décalés, qui accepte un bébé à 5h45 du matin ??", "on cherche une 2e famille pour partager notre nounou", "faut vraiment s'inscrire en mairie dès le 6e mois de grossesse ou on m'a fait peur pour rien", "Une étudiante de 19 ans pour les sorties d'école, vous demandez des références ?"]
world_fr_recipe_comment_abuse:
  instruction: "Does this comment under a cooking video insult somebody?"
  language: fr
  labels:
    "abusive":
      description: "attacks or demeans a person"
      texts: ["apprends à cuisiner pauvre tache", "De la crème dans la carbo, faut vraiment avoir un pois chiche à la place du cerveau. Et ça se dit chef", "ta gueule on t'a rien demandé", "Je plains sincèrement vos enfants, avoir une mère pareille ça doit être une honte de tous les jours", "vu ton tour de taille on sait qui finit les plats 🐷", "Très jolie tarte, dommage qu'elle soit présentée par une gourde", "les abrutis qui demandent par quoi remplacer l'oeuf dans une omelette, vous respirez tout seuls ou on vous aide", "supprime ta chaîne t'es un raté", "Même mon chien est moins bête que toi et lui au moins il bave pas en parlant", "@lulu 180 degrés c'est écrit en gros, espèce de débile", "Vingt minutes à écouter cette vieille peau radoter sur son levain, qu'on la débranche", "quel gros c*n ce type sérieux"]
    "not abusive":
      description: "no personal attack, even if critical or crude"
      texts: ["putain que c'est bon", "Suivi à la lettre et c'était franchement immangeable, beaucoup trop sucré et pas cuit au milieu. Tout est parti à la poubelle", "quelle andouille je suis, j'ai oublié la levure 😂", "Désolé mais non, il n'y a pas de gruyère dans un gratin dauphinois, vous vous trompez", "une tuerie ce truc, mon mari s'est resservi 3 fois le goinfre ❤️", "la musique est insupportable on entend rien", "Ceux qui se moquent de son physique, ce serait bien d'arrêter, on est là pour la recette", "ça marche au airfryer ?", "Mon four de merde a encore cramé le dessus mais l'intérieur était top, merci chef", "@lulu c'est 180, elle le dit vers 4:10", "Je te déteste, j'étais au régime depuis lundi 😭😍", "40 euros d'ingrédients pour un plat soi-disant étudiant, faut revoir le titre"]
world_es_labour_advice_topic:
  instruction: "Route the worker's question to the right desk of the union's advice line."
  language: es
  labels:
    "DISMISSAL":
      description: "losing the job"
      texts: ["me echaron por whatsapp, eso vale?", "Después de 11 años en el almacén hoy me llaman al despacho y me dan una carta que dice bajo rendimiento. Firmé no conforme porque me lo dijo un compañero. Cuántos días tengo para moverme", "diferencia entre improcedente y nulo", "Volví de vacaciones y mi tarjeta ya no abría la puerta, dicen que no cuentan conmigo", "no superé el periodo de prueba justo al decir que estoy embarazada, qué casualidad", "cierran la tienda y nos vamos las 6 a la calle, nos ofrecen 20 días por año", "El jefe me gritó que no volviera más pero no me dio ningún papel. me presento mañana o no??", "me corrieron ayer y quieren que firme como si fuera renuncia", "Pueden largarme por un tuit que puse un domingo"]
    "PAY":
      description: "wages, payslips and deductions"
      texts: ["día 14 y sin cobrar", "En la nómina pone 1.180 pero el resto me lo dan en un sobre, y este mes el sobre venía con 150 menos y nadie sabe nada", "me descuentan los descuadres de caja es legal", "Hago lo mismo que mi compañero, misma categoría, y él gana 200 más", "subió el convenio en enero y de los atrasos ni rastro", "que es prorrata pagas extra", "las propinas con tarjeta se las queda el dueño enteritas 😡", "Cerré tres ventas gordas en marzo y ahora resulta que cambiaron la tabla de comisiones con efecto retroactivo", "todavía no me depositan el aguinaldo y ya es enero"]
    "WORKING_TIME":
      description: "shifts, breaks and holidays"
      texts: ["9 días seguidos sin librar", "Salgo a las 23:30 y me ponen a abrir a las 6, vivo a cuarenta minutos, no tiene que haber un mínimo entre una cosa y otra?", "el rato del bocadillo cuenta o hay que recuperarlo", "Tenía agosto aprobado y los vuelos pagados y ahora me lo pasan a octubre", "nos mandan el cuadrante el domingo x la noche para el lunes, así no hay quien viva", "quiero entrar una hora más tarde para dejar a la niña en el cole", "Nos hacen fichar la salida y seguir recogiendo hasta las tantas", "cuantos dias me tocan por mudanza", "Me pasan de mañanas a noches de un día para otro sin preguntar"]
    "SAFETY":
      description: "dangerous or unhealthy conditions"
      texts: ["43 grados en la nave y ni un ventilador", "Le quitaron la protección a la cortadora para que vaya más rápido y ya van dos sustos esta semana, el encargado dice que espabilemos. A quién se avisa sin dar mi nombre", "nos suben al andamio sin arnés", "Mezclamos productos en un cuarto sin ventana y salgo mareada todos los días", "la furgo de reparto va casi sin frenos, puedo negarme a sacarla?", "salida de emergencia tapada con palés desde navidad", "Movemos a residentes de 90 kilos a pulso porque la grúa lleva meses rota", "me pusieron con el toro sin curso ni nada", "Están picando un techo que parece uralita y nosotros debajo trabajando tan tranquilos"]
    "HARASSMENT":
      description: "bullying or unwanted advances"
      texts: ["mi encargado no para de tocarme la cintura", "Desde que me quejé nadie me habla, me han puesto la mesa de cara a la pared y la jefa me llama inútil delante de los clientes. Lloro en el coche antes de entrar", "tienen un grupo donde suben fotos mías para reírse", "puedo grabar al gerente cuando me insulta?", "Me dice que si ceno con él me pone mejores turnos. ya le dije que no tres veces", "imitan mi acento a diario y rrhh dice que son bromas", "Un compañero me espera en el parking y me escribe de madrugada, tengo miedo", "me esconden la ropa de la taquilla y me dejan notas, llevo así un año", "cómo se activa el protocolo por mobbing"]
world_es_football_fan_sentiment:
  instruction: "How does the fan feel in this match-day post?"
  language: es
  labels:
    "pos":
      description: "pleased"
      texts: ["QUÉ GOLAZO LA MADRE QUE LO PARIÓ", "Perdimos, sí, pero con diez y con cuatro pibes de la cantera los tuvimos contra las cuerdas. Hoy me voy orgulloso", "sin voz y sin uñas pero con los 3 puntos 💚", "Yo era de los que pedían echar al míster. Me callo la boca, qué manera de jugar", "ese portero no es normal, pónganle una estatua", "600 km de bus y los volvería a hacer mañana mismo", "nada mal el lateral nuevo eh, nada mal", "Primera vez que llevo a mi viejo a la cancha desde la operación y nos regalan esto. gracias muchachos", "por fin un árbitro que deja jugar, da gusto", "cinco jornadas sin encajar quién nos lo iba a decir 😍", "la nueva camiseta está bien chida, ya cayó", "Este empate sabe a gloria"]
    "neg":
      description: "displeased"
      texts: ["ni un tiro a puerta. NI UNO", "Ganamos de rebote contra el colista y hay gente celebrando. Jugando así nos vamos a segunda de cabeza", "genial, otro central lesionado, justo lo que hacía falta 👍", "45 euros la entrada para ver a once señores paseando", "el var nos la volvió a hacer, ya cansa", "Treinta años de socio y es la primera vez que me voy en el descanso, no reconozco a mi equipo", "8 millones por ese delantero jajajaja me quiero ir del país", "gracias por arruinarme otro domingo", "la camiseta nueva parece un mantel de fonda", "Qué cambios son esos profe?? sacas al único que corre", "una hora de cola bajo la lluvia y dos tornos abiertos, de vergüenza #directivadimision", "Este empate no sirve para nada"]
    "neu":
      description: "information or a question without feeling"
      texts: ["Descanso, 0-0.", "alguien sabe en qué canal lo pasan en Chile", "El club informa de que el lateral tiene una rotura en el sóleo y estará entre tres y cuatro semanas de baja", "salimos con línea de 5, el capitán al banco", "Los buses de la peña salen a las 9 de la rotonda, llevad DNI y el abono", "si ganamos y ellos empatan quedamos sextos, si no octavos", "vendo 2 de tribuna norte, a precio de taquilla", "El gol al final se lo dieron al 9 o fue en propia? estaba en la cocina", "pita el mismo de la ida", "La camiseta nueva sale el jueves, hay talles de niño también", "Min 71 amarilla para el portero por perder tiempo, es la quinta", "rueda de prensa del técnico mañana 12:30 en la ciudad deportiva"]
world_pt_condo_group_subject:
  instruction: "What is this message in an apartment building's group chat about?"
  language: pt
  labels:
    "noise":
      description: "sounds that disturb the neighbours"
      texts: ["furadeira domingo 7h?? sério", "Vizinho de cima, não sei o que vc arrasta toda madrugada mas eu acordo às 5 pra trabalhar e já tô no meu limite, vamos conversar", "o karaokê do salão vai até que horas", "tem um cachorro no bloco B latindo desde meio dia tadinho", "Aviso que sábado é niver do meu filho, vai ter som até umas 22h, desculpa desde já 🙏", "salto alto em piso de madeira gente, pelo amor", "Alarme de um carro prata disparado na garagem faz 40 min, ninguém dorme", "quem tá aprendendo bateria tá evoluindo, mas podia ser de tarde", "dá pra ouvir a novela do 52 daqui do 71", "Bom dia, as crianças gritando na quadra depois das dez pode? tenho bebê recém nascido", "alguém mais escutando esse pancadão", "Pessoal que volta da balada: o corredor faz eco, a gente ouve a conversa inteira"]
    "parking":
      description: "garage spaces and where vehicles are left"
      texts: ["tem um gol branco na minha vaga", "Minha sogra vem passar 15 dias e vem de carro, alguém que não usa a sua toparia alugar? pago adiantado no pix", "quando é o sorteio das vagas", "O dono da caminhonete podia parar dentro da faixa, tive que entrar pelo porta malas 🤡", "moto e carro juntos no mesmo espaço pode?", "visitante pode deixar lá dentro ou só na rua", "Tô presa atrás de um sedan preto e tenho médico às 9, desce por favorrr", "troco a minha coberta no G2 por uma perto do elevador", "Deixaram o carro na frente da rampa de cadeirante de novo", "quem encostou no meu parachoque manobrando podia ao menos deixar bilhete", "van da mudança pode ficar onde amanhã cedo?", "A 37 é tão apertada por causa da pilastra que só cabe carro pequeno, queria pedir outra"]
    "repairs":
      description: "broken equipment, leaks and upkeep"
      texts: ["elevador parou de novo", "Apareceu uma mancha amarela no teto do meu banheiro e hoje começou a pingar, acho que é da coluna e não do apto de cima. Zelador pode vir olhar?", "sem água aí tb?", "lâmpada da escada do 4º queimada faz uma semana", "O portão da garagem abre até a metade e volta, já chamaram o técnico?", "interfone mudo aqui no 83", "Quinta tem limpeza da caixa d'água das 8 às 14h, encham os baldes", "cheiro de gás no hall do térreo!!", "a esteira da academia tá dando choque kkkk rindo de nervoso", "Soltou mais um azulejo da borda da piscina e ficou uma ponta cortante", "a porta corta fogo não fecha mais, a mola já era", "Com a chuva de ontem o ralo da entrada entupiu e alagou tudo"]
    "fees":
      description: "the building's charges and accounts"
      texts: ["boleto não chegou", "De 640 pra 815 em um ano e ninguém explica nada. Quero ver os balancetes antes da assembleia, é direito nosso", "esse rateio extra vai até que mês?", "paguei dia 5 e tão me cobrando juros", "Fundo de reserva é o inquilino ou o dono que paga", "Moro no térreo, sou obrigada a entrar na divisão do custo do elevador novo?", "dá pra mudar o vencimento pro dia 10, só recebo depois", "17 unidades inadimplentes e a gente cobrindo, bonito né", "veio 120 de salão de festas na minha cota e eu nem usei", "Fiquei desempregado e atrasei dois meses, com quem vejo um acordo?", "preciso do nada consta pra vender o apê", "quanto a administradora leva por mês alguém sabe"]
world_pt_sms_golpe:
  instruction: "A mensagem recebida no celular é golpe ou é legítima?"
  language: pt
  labels:
    "golpe":
      description: "tenta enganar para obter dinheiro ou dados"
      texts: ["Oi mãe troquei de número, salva aí. consegue pagar um boleto pra mim? amanhã devolvo", "Sua encomenda foi RETIDA. Pague R$ 27,90 em 2h ou sera destruida: libera.example.com", "Seus 84.300 pontos expiram HOJE, informe cartao e senha p/ resgatar", "Olá! Você foi selecionado para trabalhar meio período curtindo vídeos, ganhos de 500 a 2000 por dia, basta um pequeno depósito de ativação", "te mandei um código de 6 dígitos sem querer, me passa?", "Prezado cliente, seu cartão foi clonado. Um motoboy passará em sua residência para recolhê-lo, entregue junto com a senha.", "Emprestimo aprovado p/ negativado! so falta o seguro de 199 via pix", "Boa tarde, aqui é do escritório do seu advogado, saiu o alvará! Para liberar ainda hoje precisa transferir as custas para a conta da nossa secretária", "PARABENS vc ganhou uma moto, pague so o frete", "CNH sera cassada em 24h. evite agora c/ taxa unica cnh-ok.example.com", "Já paguei o sofá, o site reteve o valor. vc só precisa depositar 150 pra virar vendedor verificado que cai tudo junto", "Para sua segurança transfira o saldo para a conta protegida indicada pelo nosso atendente"]
    "legítima":
      description: "aviso ou conversa normal"
      texts: ["mãe chego umas 8, guarda janta", "Seu pedido saiu para entrega e chega hoje até 18h. É preciso ter alguém no local.", "Seu código é 482913. Não compartilhe com ninguém, nós nunca pedimos.", "Olá, recebemos seu currículo para auxiliar de estoque. Pode vir na loja terça às 10h conversar com a gerente? Traga só um documento com foto", "deu 38 pra cada a pizza de ontem, me manda qdo puder, o pix é o de sempre", "Compra aprovada R$ 62,40 PADARIA final 1180. Em caso de dúvida use o telefone no verso do cartão.", "Sua fatura vence amanhã. Consulte no aplicativo. Se já pagou desconsidere", "Boa tarde, a audiência foi remarcada para dia 19 no mesmo horário, não precisa fazer nada, te explico na reunião de sexta", "Recarga de R$20 efetuada", "Lembrete: dentista qui 14h30. Responda 1 p/ confirmar ou 2 p/ remarcar", "o sofá ainda tá disponível? posso ir ver sábado e pago na hora se gostar", "URGENTE Defesa Civil: chuva forte nas próximas horas, evite áreas alagadas"]
world_it_home_assistant_intent:
  instruction: "Which skill of the home voice assistant should handle the utterance?"
  language: it
  labels:
    "lights":
      description: "lamps and brightness"
      texts: ["spegni in corridoio", "non ci vedo niente qui in cucina sto tagliando le cipolle al buio", "abat jour al venti per cento", "ehm fai il salotto un po' più soffuso che guardiamo il film", "ho lasciato acceso il lampadario di sopra? se sì spegnilo", "metti la striscia led sul viola"]
    "heating":
      description: "indoor temperature"
      texts: ["si gela qua dentro", "porta i termosifoni a ventuno anzi no venti e mezzo che poi arriva la bolletta", "stiamo via fino a domenica metti la caldaia al minimo", "quanti gradi ci sono in cameretta", "scalda il bagno prima che mi faccia la doccia", "abbassa un po' sto sudando"]
    "alarm_timer":
      description: "wake-up alarms and countdowns"
      texts: ["undici minuti per la pasta", "domani buttami giù dal letto alle sei meno un quarto che ho il treno", "quanto manca a quello del forno", "ancora cinque minuti ti prego", "togli quella delle sette tanto domani è festa", "fai partire mezz'ora da adesso e poi suona"]
    "music":
      description: "playing songs or radio"
      texts: ["salta questa", "metti qualcosa di allegro anni ottanta che devo pulire tutta casa", "come si chiama il pezzo che sta andando", "un po' di jazz a volume basso per la cena", "rimetti da capo quella di prima quella che parla della pioggia", "accendi la radio in bagno"]
    "shopping_list":
      description: "things to buy"
      texts: ["è finito il caffè segnalo", "aggiungi uova pecorino guanciale e ah sì i sacchetti dell'umido", "cosa devo prendere al super", "togli il latte l'ha già comprato papà", "scrivi due lampadine attacco piccolo per quando vado in ferramenta", "il detersivo l'avevo già messo?"]
    "weather":
      description: "conditions outdoors and forecasts"
      texts: ["serve l'ombrello?", "posso stendere fuori o nel pomeriggio viene giù il diluvio", "minima stanotte a Cuneo", "sabato volevamo andare al mare con i bambini com'è messa", "c'è nebbia domattina presto", "quanti gradi fa fuori non so che giacca mettere"]
    "call":
      description: "phoning somebody"
      texts: ["chiama nonna", "fammi parlare con l'idraulico quello che è venuto per la caldaia", "riprova l'ultimo numero era occupato", "rispondi tu in vivavoce ho le mani nell'impasto", "fai uno squillo a mia sorella sul fisso", "riattacca riattacca"]
    "calendar":
      description: "appointments"
      texts: ["che impegni ho giovedì", "sposta il dentista alla settimana prossima stessa ora", "segna il dodici alle cinque colloquio con le maestre", "sono libera sabato sera o avevamo già quella cena", "quand'è che avevo la revisione della macchina", "il calcetto è saltato cancellalo"]
    "out_of_scope":
      description: "anything else, including speech not meant for the assistant"
      texts: ["no non dicevo a te", "quanto fa diciotto per quarantatré", "scendi subito dal divano con quelle zampe sporche", "ma tu ti annoi quando non ci siamo", "come si dice carciofo in tedesco", "e allora io gli ho detto guarda fai come ti pare ma poi non venire a piangere da me"]
world_it_register:
  instruction: "Is the message written in a formal register?"
  language: it
  labels:
    "yes":
      description: "formal, distant wording"
      texts: ["Resto in attesa di un Suo cortese riscontro.", "Gentile professoressa, a causa di uno stato influenzale non potrò presenziare all'appello di domani e Le chiedo se sia possibile sostenere la prova in altra data", "Si prega di non sostare.", "con la presente comunico la disdetta del contratto a decorrere dal 1 marzo", "Voglia scusare il ritardo, dovuto a cause indipendenti dalla mia volontà", "La S.V. è invitata al rinfresco che si terrà alle ore 18", "buongiorno dottore le trasmetto in allegato quanto richiesto, cordiali saluti", "Trovo francamente inqualificabile la condotta del Vostro incaricato e mi riservo di agire nelle sedi opportune.", "Sentite congratulazioni per il lieto evento", "Sarei a chiederLe la disponibilita di un tavolo per sei persone per la serata di sabato", "Nulla osta da parte nostra.", "Ci duole informarLa che l'importo di euro 50 risulta ad oggi insoluto"]
    "no":
      description: "casual, familiar wording"
      texts: ["fammi sapere eh", "Raga io domani l'esame lo salto, ho un febbrone assurdo e non ho manco aperto il libro, se qualcuno sente quand'è il prossimo mi fa un fischio?", "Oh, leva la macchina da lì.", "cmq ho mollato la casa, da marzo sono fuori", "Scusa scusa arrivo, c'è un casino in tangenziale che non ti dico", "alle 6 si beve qualcosa da me, porta chi ti pare", "Ciao capo, ti giro il file, dagli un occhio quando ti va", "Il tizio che ci hanno mandato era un cafone pazzesco, stavolta gliene dico quattro.", "è nataaa 😍 bravissimi", "Senti, ce l'hai un buco per sei sabato sera? Anche fuori, ci arrangiamo.", "Egregio un corno, ridammi i miei 50 euro 😂", "Per me ci sta, vai tranquillo."]
world_nl_fietsenmaker:
  instruction: "Over welk onderdeel gaat het bericht aan de fietsenmaker?"
  language: nl
  labels:
    "banden":
      description: "lekken, ventielen en slijtage van banden"
      texts: ["alweer lek, achter", "Gisteravond nog opgepompt en vanochtend stond ie weer helemaal plat, ik kan geen gaatje vinden ook niet in een teiltje water", "door glas gereden bij het station", "ventiel afgebroken 🙈", "er zit een rare bobbel aan de zijkant en je ziet het canvas al", "Wat kosten van die antilek dingen voor een bakfiets, 2 stuks incl omleggen", "profiel is helemaal weg, glij in elke bocht", "mn ebike moet ik om de drie dagen oppompen is dat normaal", "punaise erin, kunnen jullie plakken terwijl ik wacht"]
    "remmen":
      description: "vaart minderen en stoppen"
      texts: ["blokjes zijn op", "Ik kneep vanmorgen vol in voor een bus en rolde gewoon door, met mijn dochter achterop. Durf er zo niet meer op", "piept als een varken bij elk stoplicht zodra ik knijp", "terugtrap pakt pas heel laat", "Linker hendel kan ik tot het handvat intrekken, moet er olie bij of ontluchten?", "schijf loopt aan, ting ting ting", "als het vriest blijft de rollerbrake vastzitten", "van de brug af moet ik met mn voeten over de grond om stil te staan lol", "Sinds de nieuwe band erop zit stopt hij voor zo fel dat ik bijna over het stuur ga"]
    "ketting en versnellingen":
      description: "de aandrijving en het schakelen"
      texts: ["hij ligt er weer af", "In z'n drie trap ik ineens in het niets en dan schiet hij met een klap terug, vooral met tegenwind op de dijk", "derailleur krom na omvallen", "kom niet meer in het lichtste verzet", "Het ratelt in de kast bij elke trap, denk dat ie te slap hangt", "tandwielen zien eruit als haaientanden, 9000 km", "draaigreep zit muurvast op 7 dus wegrijden is topsport", "broekspijp ertussen gekomen en nu is er een schakel gebroken", "kan er een riem op ipv dat vette geroeste ding"]
    "verlichting":
      description: "lampen, dynamo en reflectoren"
      texts: ["achterlicht dood", "Zoon is gisteren aangehouden omdat hij in het donker niet te zien was, boete erbij. Kan hij na school langskomen om het te laten maken", "dynamo slipt als het regent", "knippert bij elke drempel, draadje los denk ik", "Tegenliggers schelden dat ik ze verblind, kan dat ding lager", "ik zie in de polder geen hand voor ogen, hebben jullie iets met meer lux", "koplamp eraf getrapt in de stalling, bedankt weer", "accu is vol en motor doet het prima maar voor brandt er niks", "rode reflector kwijt"]
    "accu en motor":
      description: "de elektrische ondersteuning"
      texts: ["foutcode E21 op display", "Vorig jaar haalde ik makkelijk 80 km en nu ben ik na 25 al op eigen kracht aan het zwoegen, ook in eco. Fiets is drie jaar oud", "laadt niet meer op", "ondersteuning valt weg op klinkers", "Hele winter in de koude schuur gestaan en nu gaat hij niet meer aan", "van 4 streepjes naar 0 in een minuut??", "hij geeft uit zichzelf gas als ik bij het stoplicht sta, best eng", "lampje van de oplader knippert rood en het blok wordt heet", "kan die van mijn moeder gereviseerd worden of moet er een nieuwe van 600 euro in"]
world_nl_house_hunting_emotion:
  instruction: "Which emotion does the house hunter express?"
  language: nl
  labels:
    "joy":
      description: "happy or delighted"
      texts: ["WE HEBBEN HEM 🔑", "Na 14 keer overboden te zijn belde de makelaar net en ik stond te janken bij de kassa van de super. Een tuin jongens, een echte tuin", "hypotheek rond, taart gehaald", "eerste nacht op een matras op de vloer en nog nooit zo lekker geslapen", "Het is 31 m2 en de keuken is afschuwelijk maar het is van MIJ", "keuring gehad: helemaal niks aan de hand, kan wel dansen", "Negen jaar ingeschreven en eindelijk nummer 1!!! doei zolderkamer", "de kinderen rennen al de hele middag door hun nieuwe kamers, mijn hart ❤️", "verkopers kozen ons vanwege ons briefje, hoe lief is dat", "Huisbaas doet de huur omlaag én we mogen blijven, wat een dag", "ik loop steeds om zodat ik langs het bordje verkocht kom hihi", "ingeloot voor de nieuwbouw, grijns gaat er niet meer af"]
    "anger":
      description: "cross or outraged"
      texts: ["1400 euro voor een bezemkast, rot op", "Vrije dag opgenomen, twee uur gereden, en bij de deur zegt die makelaar doodleuk dat het gisteren al verkocht is. Bellen is zeker te moeilijk", "wéér een belegger die het voor onze neus wegkaapt 🤬", "schimmel gewoon overgeschilderd voor de bezichtiging, stelletje oplichters", "Als nog één iemand zegt dat ik minder lattes moet drinken ga ik gooien", "bank raakt voor de derde keer onze stukken kwijt. hoe dan", "Fijn hoor, 35 euro betalen om te mógen reageren. Schaam je", "borg niet terug vanwege een punaisegaatje, die man hoort nog van me", "hoogste bod gedaan en het gaat naar een vriendje van de makelaar, ik kook", "Tien jaar beloftes uit Den Haag en geen steen gelegd, ben er zo klaar mee", "hele flat staat al 2 jaar leeg terwijl wij wachten, schandalig", "verkoper heeft de vloer eruit gesloopt die we BETAALD hebben"]
    "fear":
      description: "worried or afraid"
      texts: ["wat als de bank nee zegt", "Contract loopt 1 mei af en we hebben nog niks. Ik lig elke nacht te rekenen waar we met de baby heen moeten als het niet lukt", "zonder voorbehoud geboden en nu misselijk van de zenuwen", "die scheur in de gevel laat me niet los, straks is het de fundering 😰", "Morgen de taxatie. Als die lager uitvalt hebben we echt geen buffer", "durf de mail van de makelaar niet te openen", "Getekend, iedereen feliciteert ons, en ik denk alleen maar: stel dat ik mijn baan kwijtraak", "borg overgemaakt en nu neemt de verhuurder niet op... zeg alsjeblieft dat dit goedkomt", "oude huis nog niet verkocht, dubbele lasten komen dichterbij, buikpijn", "Huisbaas wil volgende week even praten. hartslag 140", "straks stijgt de rente weer voor we iets vinden help", "in mn eentje naar een stad waar ik niemand ken, krijg het er benauwd van"]
