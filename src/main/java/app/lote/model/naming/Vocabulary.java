package app.lote.model.naming;

import app.lote.model.catalog.ProductMatcher;
import app.lote.model.naming.Word.Kind;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The words that tell goods of one name apart, in the languages whose lists Lote reads. The words of a line mean the same. */
final class Vocabulary {
    private static final String COLOURS = """
            black blk preto preta pretos pretas pto pta negro negra noir noire nero nera schwarz zwart czarny czarna czarne siyah hitam черный чёрный черная черное 黑
            white wht branco branca brancos brancas bco bca blanco blanca blanc blanche bianco bianca weiss weiß wit biały biała białe beyaz putih белый белая белое 白
            red vermelho vermelha vermelhos vermelhas verm rojo roja rouge rosso rossa rot rood czerwony czerwona czerwone kırmızı kirmizi merah красный красная красное 红
            blue azul azuis bleu bleue blu blau blauw niebieski niebieska niebieskie mavi biru синий синяя синее 蓝
            green verde verdes vert verte grün gruen groen zielony zielona zielone yeşil hijau зеленый зелёный зеленая зеленое 绿
            yellow amarelo amarela amarillo amarilla jaune giallo gialla gelb geel żółty żółta żółte sarı kuning желтый жёлтый желтая желтое 黄
            grey gray cinza cinzento gris grise grigio grigia grau grijs szary szara szare gri серый серая серое 灰
            brown marrom castanho marrón marrone braun bruin brązowy brązowa kahverengi cokelat коричневый коричневая 棕
            pink rosa rose roze różowy różowa pembe розовый розовая
            purple violet roxo roxa violeta morado morada viola lila lilás paars fioletowy fioletowa mor ungu фиолетовый фиолетовая 紫
            orange laranja naranja arancione oranje pomarańczowy pomarańczowa turuncu oranye оранжевый оранжевая 橙
            silver prata prateado prateada plata plateado argent argento silber zilver srebrny srebrna gümüş perak серебристый 银
            gold golden dourado dourada ouro dorado dorada doré oro goud złoty złota altın emas золотой
            beige bege beżowy bej бежевый
            navy marinho marino granatowy lacivert
            """;

    private static final String SIZES = """
            xs pp
            s p small pequeno pequena peq petit petite piccolo piccola klein mały mała küçük kecil маленький 小
            m medium médio média mediano mediana moyen moyenne mittel średni orta sedang средний 中
            l g large grande gde grand groß gross groot duży duża büyük besar большой 大
            xl gg xg eg
            xxl 2xl xgg ggg
            xxxl 3xl
            """;

    private static final String VARIANTS = """
            without sem sin sans senza ohne zonder bez tanpa без
            refill refil recarga recharge ricarica
            bundle
            compatible compatível
            used usado refurbished remanufactured recondicionado remanufaturado
            twin
            ii
            iii
            iv
            """;

    private static final String FILLERS = """
            a an and the of for with in by w x e o de da do das dos em com para c y el la con en et le du pour avec di per
            und mit für met voor van z ve dan и с для un und unid unidade pc pç pct pacote cx caixa emb pet cor color colour
            tam tamanho size talla taille taglia größe n nº no
            """;

    /** Each line has a kind, how many of the kind's base unit this one is, and its spellings. */
    private static final String UNITS = """
            MASS 0.001 mg мг
            MASS 1 g gr grs gram grams grama gramas gramos gramm grammes grammi г гр 克
            MASS 1000 kg kgs kilo kilos quilo quilos кг 千克 公斤
            MASS 28.35 oz ounce ounces
            MASS 453.6 lb lbs pound pounds
            VOLUME 1 ml мл 毫升
            VOLUME 10 cl
            VOLUME 1000 l lt lts ltr litro litros litre litres liter liters litri л 升
            LENGTH 1 mm мм 毫米
            LENGTH 10 cm см 厘米
            LENGTH 1000 m mt mts metro metros meter meters metre metres metri м 米
            LENGTH 304.8 ft foot feet
            INCHES 1 " '' ' ” in inch inches pol polegada polegadas pulgadas pouces pollici zoll 寸
            BYTES 1 mb мб
            BYTES 1000 gb гб
            BYTES 1000000 tb тб
            WATTS 1 w watt watts вт
            WATTS 1000 kw квт
            VOLTS 1 v volt volts
            COUNT 1 un und unid unids unidade unidades uds unit units pc pcs peças piece pieces piezas pz pezzi pack pk ct count stk stück stuks szt adet шт 个 件
            COUNT 12 dz dúzia dúzias dozen
            """;

    private static final Map<String, Word> WORDS = new HashMap<>();
    private static final Map<String, Unit> UNITS_BY_SPELLING = new HashMap<>();

    record Unit(Kind kind, BigDecimal size) {}

    static {
        add(Kind.FILLER, FILLERS.replace(' ', '\n'));
        add(Kind.COLOUR, COLOURS);
        add(Kind.SIZE, SIZES);
        add(Kind.VARIANT, VARIANTS);
        UNITS.lines().map(line -> line.split(" ", 3)).forEach(parts -> {
            Unit unit = new Unit(Kind.valueOf(parts[0]), new BigDecimal(parts[1]));
            for (String spelling : ProductMatcher.plain(parts[2]).split(" ", -1)) {
                UNITS_BY_SPELLING.put(spelling, unit);
            }
        });
    }

    private Vocabulary() {}

    static @Nullable Word word(String text) {
        return WORDS.get(text);
    }

    static @Nullable Unit unit(@Nullable String spelling) {
        return UNITS_BY_SPELLING.get(spelling);
    }

    static Set<String> unitSpellings() {
        return UNITS_BY_SPELLING.keySet();
    }

    private static void add(Kind kind, String lines) {
        ProductMatcher.plain(lines).lines().map(line -> line.split(" ", -1)).forEach(spellings -> {
            for (String spelling : spellings) {
                WORDS.put(spelling, new Word(kind, spelling, spellings[0], ""));
            }
        });
    }
}
