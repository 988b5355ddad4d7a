- id: spark
  title: Chispa
  purpose: Un acto y una cosa, para leer a tu gusto
  columns:
    - [abandonar, regatear por, traicionar, enterrar, perseguir, confesar, falsificar, defender, entregar,
       repartir, poner en duda, destapar, alimentar, olvidar, custodiar, heredar, remendar, llorar,
       dejar atrás, envenenar, reclamar, rechazar, vender, prender fuego a, pasar a escondidas, robar,
       invocar, jurar por, despertar, apostar]
    - [una coartada, una vieja deuda, una campana, una frontera, una infancia, una corona, un remedio,
       un sueño, un destierro, un banquete, un rencor, una cosecha, un hogar, un hambre, una llave, una ley,
       una carta, una máquina, un mapa, una máscara, un nombre, un juramento, una reliquia, un camino,
       un rumor, un refugio, un silencio, una canción, una tormenta, una herida]
- id: twist
  title: Giro
  purpose: Algo cambia
  columns:
    - - aparece alguien a quien dabas por perdido, y te necesita
      - lo que venías a buscar lo han trasladado esta mañana
      - resulta que dos de tus enemigos no saben el uno del otro
      - te confunden con alguien a quien esperaban
      - el plazo vencía un día antes de lo que te dijeron
      - una criatura lo ha visto todo
      - tu salida es ahora la entrada de alguien
      - lo organizó la propia víctima
      - un enemigo pide una tregua, y va en serio
      - alguien reconoce algo que llevas encima
      - todas las luces se apagan a la vez
      - la mentira que contaste se ha hecho verdad
      - alguien llegó antes, y no se ha ido
      - te devuelven con creces un pequeño favor
      - quien daba las órdenes murió hace días
      - hay dos, y uno es una copia
      - se junta un gentío, por motivos que no son los tuyos
      - el cerrojo estaba para que algo no saliera
      - llega ayuda, de donde jamás la habrías pedido
      - el mensaje era para otra persona
- id: trouble
  title: Apuro
  purpose: Lo que cuesta, o lo que se tuerce
  columns:
    - - se te hace de noche
      - te dejas algo que lleva tu nombre
      - una herramienta se rompe a media faena
      - la culpa cae sobre alguien inocente
      - debes un favor, y ya te dirán cuál
      - el ruido llega mucho más lejos de lo que debería
      - una vieja lesión elige este momento
      - de dos cosas, solo puedes salvar una
      - alguien que te aprecia ve lo que le ocultabas de ti
      - el precio se ha doblado desde ayer
      - un perro ha cogido tu rastro
      - el suelo aguanta un solo paso más
      - tienes que prometer lo mismo a dos personas
      - el agua se cuela en todo
      - una autoridad se interesa por ti, con mucha cortesía
      - pierdes de vista a quien te acompaña
      - lo que averiguas no se puede demostrar
      - se te cierra una puerta que siempre tuviste abierta
      - funciona, y no hay manera de pararlo
      - alguien se empeña en ir contigo
- id: luck
  title: Suerte
  purpose: Una ocasión, o un respiro
  columns:
    - - cambia la guardia, y el relevo se retrasa
      - alguien se ha dejado la llave puesta
      - una riña atrae todas las miradas
      - oyes el acento de tu tierra
      - entra la niebla
      - alguien del servicio lleva años esperando a que le pregunten
      - el abrigo del perchero es de tu talla
      - alguien marcó con tiza el camino seguro
      - tu enemigo te necesita con vida
      - quedan unas brasas y media hogaza
      - la pared es solo de yeso
      - tienen mal tu descripción
      - sale un carro, y nadie cuenta a los pasajeros
      - ya habías visto un mecanismo así
      - la herida es menos de lo que parece
      - uno de ellos quiere dejarlo
      - un recibo da el día y la hora
      - el animal te toma cariño
      - es día de fiesta, y todo el mundo va disfrazado
      - durante una hora, nadie te busca
- id: person
  title: Persona
  purpose: Quién es, y qué llama la atención
  columns:
    - - una barquera
      - un verdugo jubilado
      - una enfermera de noche
      - un cobrador de deudas
      - una apicultora
      - un desertor
      - una jueza itinerante
      - un prestamista
      - una heredera
      - un sepulturero
      - una intérprete
      - un predicador callejero
      - una cartógrafa
      - un cocinero de barco
      - una boxeadora
      - un aprendiz fugado
      - una comadrona
      - un afinador de pianos
      - una cazadora furtiva
      - un escribiente
    - - que nunca se sienta de espaldas a una puerta
      - con tinta hasta los codos
      - que se ríe un instante tarde
      - con ropa de luto prestada
      - que va contando cosas entre dientes
      - con un pájaro dormido en el bolsillo
      - que ya sabe cómo te llamas
      - que huele a humo y a naranja
      - con dos alianzas
      - que responde a todo con un refrán
      - que no duerme desde que empezó todo
      - de modales exquisitos y nudillos rotos
      - que siempre está comiendo
      - con la maleta hecha y a mano
      - que habla de los muertos en presente
      - que apunta lo que dices
      - con una cojera que cambia de pierna
      - que no soporta un silencio
      - demasiado joven para el oficio
      - que se alegra muchísimo de verte
- id: motive
  title: Motivo
  purpose: Lo que alguien quiere
  columns:
    - - irse antes de que vuelva cierta persona
      - oír una disculpa, en público
      - que la familia no se entere
      - terminar lo que empezó un amigo muerto
      - cobrar, por una vez
      - devolver a su sitio lo que robó
      - que le pidan que se quede
      - ver fracasar a un rival, cueste lo que cueste
      - comprar la libertad de alguien
      - saber si la historia es cierta
      - pasar una sola noche en paz
      - que le descubran
      - recuperar el puesto que perdió
      - cumplir una promesa que nadie más recuerda
      - ahorrarte lo que le pasó
      - averiguar cuánto sabes
      - volver a casa con algo que enseñar
      - entretenerte hasta el mediodía
      - pasarle la carga a otra persona
      - que todo siga exactamente igual
- id: secret
  title: Secreto
  purpose: Lo que alguien oculta
  columns:
    - - no sabe leer
      - sacó su nombre de una lápida
      - informa al otro bando cada semana
      - el dinero se acabó hace un año
      - alguien vive en su desván
      - estaba allí aquella noche, y no hizo nada
      - su famosa hazaña fue de otra persona
      - no pasará del invierno
      - es familia de tu enemigo
      - nunca envió la carta
      - ya no se cree ni una palabra
      - conoce otra entrada
      - lleva tiempo pagando tus deudas
      - dejó escapar al prisionero
      - ha vendido tres veces lo mismo
      - está perdiendo la vista
      - ama a la persona a la que debía vigilar
      - abrió la caja
      - confesó para proteger al verdadero culpable
      - no tiene nada que ocultar, y le da vergüenza
- id: place
  title: Lugar
  purpose: Dónde es, y cómo lo encuentras
  columns:
    - - una casa de baños
      - un puente de peaje
      - un huerto de frutales
      - una torre de señales
      - un teatro
      - una mina de sal
      - un aula
      - un astillero
      - una ermita junto al camino
      - un mercado cubierto
      - un observatorio
      - un aljibe
      - un pabellón de caza
      - un archivo
      - un invernadero
      - un matadero
      - una pensión
      - una cantera
      - una azotea
      - una sala de espera
    - - bajo un palmo de agua
      - con adornos de boda
      - donde no se posan los pájaros
      - que ardió y se reconstruyó tal cual
      - donde duermen decenas de desconocidos
      - que se disputan dos dueños
      - con todas las puertas fuera de sus goznes
      - que no figura en el mapa
      - con una comida a medio terminar
      - donde están prohibidas las armas
      - que resbala poco a poco ladera abajo
      - a la luz de cientos de cabos de vela
      - en vísperas de su derribo
      - donde se oye cada susurro
      - en cuarentena
      - que conociste en tu infancia
      - donde hace mucho más frío del debido
      - con pintura fresca que tapa algo
      - que vigilan unos gansos
      - en plena subasta
- id: find
  title: Hallazgo
  purpose: Un objeto, o una pista
  columns:
    - - una llave limada para entrar en otra cerradura
      - media papeleta de empeño
      - una lista de nombres, con el tuyo añadido a lápiz
      - un zapato de niño lleno de monedas
      - un reloj al que alguien sigue dando cuerda
      - huellas mojadas que empiezan en mitad del cuarto
      - un retrato con una cara raspada
      - seis borradores de la misma despedida
      - un uniforme doblado y enterrado
      - un frasco de medicina rellenado con agua
      - un par de dados cargados
      - un plano con una habitación de más
      - un billete para ayer, sin usar
      - una campana con el badajo envuelto en trapos
      - un diente que no es humano, en una cinta de seda
      - unas cuentas que cuadran demasiado bien
      - una cuerda cortada desde abajo
      - semillas en un sobre que dice «para después»
      - una segunda taza, aún caliente
      - algo que perdiste hace años
- id: omen
  title: Presagio
  purpose: Algo no va bien
  columns:
    - - todos los perros miran hacia el mismo lado
      - la campana da un toque de más
      - se forma escarcha por dentro de una sola ventana
      - tu sombra tarda en seguirte
      - tres desconocidos tararean la misma melodía
      - el agua del pozo sabe a hierro
      - las polillas cubren una puerta, y ninguna más
      - te han puesto un cubierto en la mesa
      - la marea baja y no vuelve
      - el eco se equivoca en una palabra
      - los árboles florecen a destiempo
      - despiertas con tierra bajo las uñas
      - los niños tienen un juego nuevo, y trata de ti
      - todas las llamas se inclinan hacia el sótano
      - la escalera tiene un peldaño más al bajar
      - alguien ha rehecho, y mejor, un nudo tuyo
      - las ratas se marchan, sin prisa
      - alguien te da el pésame
      - el pan sale frío del horno
      - los insectos callan, todos a la vez
- id: weather
  title: Tiempo
  purpose: El cielo y el aire
  columns:
    - - una llovizna que te cala sin que lo notes
      - un calor que hace temblar la lejanía
      - niebla hasta la altura del pecho
      - un viento que golpea los postigos uno por uno
      - truenos, y ni una gota
      - nieve recién caída que guarda cada huella
      - un cielo tan limpio que se te ve a leguas
      - granizo, breve y furioso
      - deshielo, y todo gotea
      - polvo amarillo en el aire
      - un aguacero que no deja oír una palabra
      - una luna con la que se puede leer
      - una capa de hielo invisible
      - calma chicha, y el humo sube recto
      - nubes bajas que se tragan las torres
      - el primer día templado del año
      - cae ceniza de un incendio lejano
      - sol y lluvia a la vez
      - un frío que hace que el metal muerda
      - una tormenta que llegará antes de una hora
- id: name
  title: Nombre
  purpose: Para quien lo necesite
  columns:
    - [Alba, Bastián, Cora, Darío, Edda, Fermín, Greta, Hilario, Inés, Jonás, Leire, Lucio, Maren, Nico,
       Olalla, Pelayo, Reyes, Simón, Tirsa, Vera]
    - [Alameda, Breña, Cierzo, Duero, Esparza, Fresneda, Garza, Hinojal, Ibarra, Jaral, Lagar, Musgo, Nogal,
       Otero, Pedernal, Quiroga, Retama, Salcedo, Tejar, Zarza]
