// Invented names, labelled by a language model. Each line is one person, in the ways that people and banks write them.
export const persons = `
Иванов Сергей Николаевич | IVANOV SERGEI | Sergey Ivanov | Ivanov S.N. | Sergej Iwanow | Иванов Сергей Никалаевич
Хабибуллина Эльвира Рашидовна | KHABIBULLINA ELVIRA | Elvira Habibulina | Эльвира Рашидовна Х.
Цветков Вячеслав Юрьевич | TSVETKOV VIACHESLAV | Vyacheslav Tcvetkov | Wjatscheslaw Zwetkow | Слава Цветков
Щербакова Ксения Андреевна | SHCHERBAKOVA KSENIIA | Xenia Scherbakova | Kseniya Sherbakova | Щербакова К.А.
Королёв Артём Фёдорович | KOROLEV ARTEM | Artyom Korolyov | Королев Артем | Artiom Koroliov
Ермолаев Егор Ильич | ERMOLAEV EGOR | Yegor Yermolayev | Jegor Jermolajew | Ермолаев Егро
Жданова Анастасия Игоревна | ZHDANOVA ANASTASIIA | Anastassia Jdanova | Anastasiya Zhdanova | Настя Жданова
Зайцев Дмитрий Павлович | ZAITSEV DMITRII | Dmitry Zaytsev | Dmitri Zaitsev | Dimitri Zaitseff
Шевченко Григорий Петрович | SHEVCHENKO GRIGORII | Hryhorii Shevchenko | Grigory Shevchenko | Шевченко Григорій
Коваленко Елена Владимировна | KOVALENKO ELENA | Olena Kovalenko | Yelena Kovalenko | Helena Kowalenko
Джураев Бахтиёр Анварович | DZHURAEV BAKHTIER | Baxtiyor Jurayev | Bakhtiyor Juraev | Djuraev Bahtiyor
Мамедов Эльчин Гусейн оглы | MAMEDOV ELCHIN | Elçin Məmmədov | Elchin Mammadov
Оганесян Тигран Ашотович | OGANESIAN TIGRAN | Tigran Oganesyan | Tigran Hovhannisyan
Жумабаев Ерлан Серикович | ZHUMABAEV ERLAN | Yerlan Zhumabayev | Жұмабаев Ерлан | Erlan Jumabaev
Римская-Корсакова Мария | RIMSKAIA-KORSAKOVA MARIIA | Maria Rimskaya Korsakova | Римская Корсакова М.
Ким Виталий Олегович | KIM VITALII | Vitaly Kim | Виталий Олегович К.
Белый Яков Михайлович | BELYI IAKOV | Yakov Bely | Jakov Belyj | Белый Яков Михалыч
Васильев Максим Юрьевич | VASILEV MAKSIM | Maxim Vasilyev | Maxime Vassiliev | Vasil'ev Maksim
Абдулазиз Рахимов | Abdulaziz Rakhimov | Abdul Aziz Rahimov | RAXIMOV ABDULAZIZ
Jürgen Müller | MUELLER JUERGEN | Jurgen Muller | Юрген Мюллер
Muhammad Yusuf Karim | Mohammed Yousef Kareem | KARIM, Mohamed Yusuf | Мухаммад Юсуф Карим
Zhang Wei | WEI ZHANG | Чжан Вэй
`
  .trim()
  .split('\n')
  .map((line) => line.split(' | '));

/** Each line is two people whose names are hard to tell apart. */
export const strangers = `
Иванов Сергей Николаевич | Иванов Сергей Петрович
Иванов Сергей | Иванова Светлана
Иванов Сергей | Иванов Андрей
Иванов Сергей | Иваненко Сергей
Петров Иван | Иванов Пётр
Петрова Мария | Петрова Марина
Петрова Ирина | Петрова Арина
Петрова Дарья | Петрова Мария
Смирнов Алексей | Смирнов Александр
Смирнов Валентин | Смирнова Валентина
Козлов Олег | Котов Олег
Волков Денис | Волохов Денис
Белов Роман | Беляев Роман
Панин Илья | Ванин Илья
Морозов Павел | Морозов Пётр
Ким Анна | Ким Инна
Ким Виталий | Ли Виталий
Алиев Руслан | Валиев Руслан
Каримов Рустам | Керимов Рустем
Соколова Ольга Ивановна | Соколова Ольга Игоревна
Новиков Никита | Новиков Николай
Орлов Юрий | Орлова Юлия
Zhang Wei | Zhang Lei
Wang Li | Wang Lin
John Smith | Jane Smith
Maria Garcia | Mario Garcia
Ahmed Hassan | Ahmed Hussein
Иван Сергеевич К. | Петров Иван Сергеевич
Соколов А.В. | Соколов Борис Викторович
Лебедев Михаил | Mikhail Lebed
`
  .trim()
  .split('\n')
  .map((line) => line.split(' | '));
