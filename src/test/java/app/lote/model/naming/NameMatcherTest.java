package app.lote.model.naming;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.change.Value;
import app.lote.model.naming.Suggestion.Candidate;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NameMatcherTest {
    private static NamedOffer offer(String name) {
        return new NamedOffer(name, name, null, null, null, null, null, false);
    }

    private static NamedProduct product(String name) {
        return new NamedProduct(name, name, null, null, null, false, false);
    }

    private static Value.Price price(String amount) {
        return new Value.Price(new BigDecimal(amount), "BRL");
    }

    private static Suggestion suggest(NamedOffer offer, NamedProduct... products) {
        return NameMatcher.suggest(List.of(offer), List.of(products), () -> {}).get(0);
    }

    private static List<Suggestion> suggest(List<String> offers, List<String> products) {
        return NameMatcher.suggest(
                offers.stream().map(NameMatcherTest::offer).toList(),
                products.stream().map(NameMatcherTest::product).toList(),
                () -> {});
    }

    private static List<String> namesIn(Suggestion suggestion) {
        return suggestion.candidates().stream().map(one -> one.product().name()).toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            FARINHA MANDIOCA 0,5KG            | Farinha de Mandioca 500 g
            SABAO PO BRILHO 1.600G            | Sabão em Pó Brilho 1,6 kg
            QUEIJO COALHO 1/2KG               | Queijo Coalho 500g
            AZEITE OLIVAL 50CL                | Azeite Olival 0.5 L
            BISC RECH TUCANO MRG 126G         | Biscoito Recheado Tucano Morango 126 g
            CAFE SERRA TRAD.250G              | Café Serra Tradicional 250 g
            FRIGIDEIRA FERRO 28               | Frigideira de Ferro 28 cm
            GRANOLA800G                       | Granola 800 g
            IOGURTE VALE S/ACUCAR             | Iogurte Vale sem açúcar
            GUARDANAPO NUVEM C/50             | Guardanapo Nuvem 50 un
            AGUA FONTE 6X500ML                | Água Fonte 500 ml, pack of 6
            TOALHA 70X140CM BCA               | Toalha Branca 0,7 m x 1,4 m
            BERMUDA SURF PTA GG               | Bermuda Surf Black - XL
            Tasse Keramik SCHWARZ 0,3 l       | Keramik Tasse noir 300ml
            КРУЖКА СИНЯЯ 0,3 Л                | Кружка синий 300 мл
            蓝陶瓷杯300毫升                    | 陶瓷杯 blue 300ml
            SUN FLOWER OIL 1L                 | Sunflower oil 1 litre
            Norvo Cordless Drill - KD4410X    | Norvo KD-4410X 2-Speed Drill Driver with Case
            Norvo White Toaster - TS8820WH    | Norvo TS8820W Toaster, white
            """)
    void theSameGoodsInOtherWordsAreLikely(String offer, String product) {
        assertThat(suggest(offer(offer), product(product), product("Vassoura")).likely())
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            COPO VIDRO LISO 250ML             | Copo de Vidro Liso 350 ml          | QUANTITY
            ARROZ SERRA 1,000KG               | Arroz Serra 1000 kg                | QUANTITY
            ARROZ SERRA 1KG                   | Arroz Serra Tipo 1 5 kg            | QUANTITY
            VELA PALITO C/8                   | Vela Palito c/6                    | QUANTITY
            CERVEJA RIO LATA 12X350ML         | Cerveja Rio Lata 350ml             | QUANTITY
            OLEO SOJA SOL 900ML CX 20         | Óleo de Soja Sol 900 ml            | QUANTITY
            BERMUDA SURF PRETA P              | Bermuda Surf Preta - G             | SIZE
            SANDALIA PRAIA 37/38              | Sandália Praia 39/40               | SIZE
            BOTA COURO 40                     | Bota de Couro 41                   | SIZE
            FORMA BOLO 20X30CM                | Forma de Bolo 20 x 35 cm           | SIZE
            BALDE PLASTICO VERDE              | Balde Plástico Vermelho            | COLOUR
            Kubek ceramiczny czarny           | Kubek ceramiczny biały             | COLOUR
            VENTILADOR BRISA VT4410 127V      | Ventilador Brisa VT4410 220V       | MODEL
            Norvo Cordless Drill KD4410X      | Norvo Cordless Drill KD4420X       | MODEL
            """)
    void aClashIsNamedAndNeverLikely(String offer, String product, Objection clash) {
        Suggestion found = suggest(offer(offer), product(product));

        assertThat(found.candidates().get(0).objections()).containsExactly(clash);
        assertThat(found.likely()).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SUCO POMAR UVA 1L                 | Suco Pomar Pêssego 1 L
            MOLHO TOMATE HORTA MANJERICAO 300G | Molho de Tomate Horta 300 g
            MANTEIGA VALE S/ SAL 200G         | Manteiga Vale com Sal 200 g
            LEITE VALE DESNATADO 1L           | Leite Vale Semidesnatado 1 L
            CAFE SERRA 500G                   | Café Serra
            SAL 1KG                           | Salsicha 1 kg
            BATERIA CR2032 FORTE              | Bateria CR2032 Raio
            CAPA KD4410X P/ S21               | Capa KD4410X para S22
            TENIS VELOZ RUN300 PRETO 40       | Tênis Veloz Run300 Preto
            Norvo Toner TN4410X black         | Norvo TN4410X compatible toner, black
            """)
    void aWordThatMayMeanOtherGoodsLeavesItToAPerson(String offer, String product) {
        Suggestion found = suggest(offer(offer), product(product));

        assertThat(namesIn(found)).containsExactly(product);
        assertThat(found.likely()).isFalse();
    }

    @Test
    void siblingsEachFindTheirOwn() {
        List<String> products = List.of("Copo Liso 250 ml", "Copo Liso 350 ml", "Copo Liso Azul 250 ml");

        List<Suggestion> found =
                suggest(List.of("COPO LISO AZUL 250ML", "COPO LISO 0,35L", "COPO LISO 250ML"), products);

        assertThat(Suggestion.likelyTies(found).values())
                .containsExactly(products.get(2), products.get(1), products.get(0));
    }

    @Test
    void twoProductsOfOneNameLeaveNoLead() {
        assertThat(suggest(List.of("PENEIRA INOX"), List.of("Peneira Inox", "Peneira de Inox")))
                .noneMatch(Suggestion::likely);
    }

    @Test
    void twoOffersOfOneNameLeaveNoLead() {
        assertThat(suggest(List.of("PENEIRA INOX", "PENEIRA DE INOX"), List.of("Peneira Inox")))
                .noneMatch(Suggestion::likely);
    }

    @Test
    void aProductThatAnotherOfferFitsBetterComesLater() {
        List<Suggestion> found = suggest(
                List.of("PANELA FERRO", "PANELA FERRO FUNDA"),
                List.of("Panela Ferro Funda", "Panela Ferro Rasa Mineira"));

        assertThat(namesIn(found.get(0))).containsExactly("Panela Ferro Rasa Mineira", "Panela Ferro Funda");
    }

    @ParameterizedTest
    @CsvSource({"9.99, false", "10, true", "40, true", "90, false"})
    void aPriceUnderTheCostOrFarAboveItSpeaksAgainst(String price, boolean likely) {
        NamedOffer offer = new NamedOffer("1", "PENEIRA INOX", null, null, null, price("10"), price("15"), false);

        Suggestion found =
                suggest(offer, new NamedProduct("P", "Peneira Inox", null, null, price(price), false, false));

        assertThat(found.likely()).isEqualTo(likely);
        assertThat(found.candidates().get(0).objections()).isEqualTo(likely ? List.of() : List.of(Objection.COST));
    }

    @Test
    void anotherBarcodeSpeaksAgainst() {
        NamedOffer offer = new NamedOffer("1", "PENEIRA INOX", null, "4006381333931", null, null, null, false);

        Suggestion found =
                suggest(offer, new NamedProduct("P", "Peneira Inox", null, "5901234123457", null, false, false));

        assertThat(found.candidates()).flatMap(Candidate::objections).containsExactly(Objection.BARCODE);
    }

    @Test
    void aParentOfVariantsIsNeverLikely() {
        assertThat(suggest(offer("BERMUDA SURF"), new NamedProduct("P", "Bermuda Surf", null, null, null, false, true))
                        .likely())
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "PENEIRA INOX BRILHO,, true",
        "PENEIRA INOX,, true",
        "PENEIRA INOX, Brilho, true",
        "PENEIRA INOX, Aurora, false"
    })
    void aBrandCountsInTheNameOrInItsColumn(String name, String brand, boolean likely) {
        NamedOffer offer = new NamedOffer("1", name, brand, null, null, null, null, false);

        assertThat(suggest(offer, new NamedProduct("P", "Peneira Inox", "Brilho", null, null, false, false))
                        .likely())
                .isEqualTo(likely);
    }

    @Test
    void aRareWordIsFoundAmongManyCommonOnes() {
        List<String> products = Stream.concat(
                        IntStream.range(0, 30_000).mapToObj(n -> "Caneca de Louça Lisa " + n),
                        Stream.of("Caneca de Louça Lisa Jabuti"))
                .toList();

        assertThat(namesIn(
                        suggest(List.of("CANECA LOUCA LISA JABUTI"), products).get(0)))
                .hasSize(3)
                .startsWith("Caneca de Louça Lisa Jabuti");
    }

    @Test
    void theRightOneIsFoundWhereEveryWordIsCommon() {
        List<String> kinds = List.of("Biscoito", "Iogurte", "Granola", "Geleia");
        List<String> flavours = List.of("Morango", "Chocolate", "Baunilha", "Abacaxi");
        List<String> products = IntStream.range(0, 20_000)
                .mapToObj(n -> "%s %s %d g lote %d"
                        .formatted(kinds.get(n % 4), flavours.get(n / 4 % 4), 100 + n / 16 % 5 * 50, 1000 + n / 80))
                .toList();

        Suggestion found =
                suggest(List.of("GELEIA ABACAXI 0,3KG LOTE 1249"), products).get(0);

        assertThat(namesIn(found)).startsWith("Geleia Abacaxi 300 g lote 1249");
    }

    @ParameterizedTest
    @ValueSource(strings = {"COLEIRA", "", "-- / --", "de", "c/", "0/0 x 1,", "٣٠٠ 😀 x"})
    void aNameThatIsLikeNoneGetsNoCandidate(String name) {
        assertThat(suggest(offer(name), product("Peneira Inox"), product("***")).candidates())
                .isEmpty();
    }

    @Test
    void theWordsThatTheOtherNameLacksAreMarked() {
        MarkedName marked = MarkedName.of("Pão de Mel Açucarado 0,5 kg c/12", "PAO MEL 500G C/6");

        assertThat(marked.parts())
                .extracting(part -> part.differs() ? "[" + part.text() + "]" : part.text())
                .containsExactly("Pão de Mel ", "[Açucarado]", " 0,5 kg ", "[c/12]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Oil filter WK7120 spin-on       | Norvo | Oil filter WK7120 for vans      | Talma       | true
            Oil filter Norvo WK7120 spin-on |       | Oil filter WK7120 for vans      | Talma       | true
            Oil filter WK7120, fits Talma   | Norvo | Oil filter WK7120 for vans      | Talma       | true
            Oil filter WK7120 spin-on       | NORVO | Oil filter WK7120 for vans      | Norvo Parts | false
            Oil filter WK7120 spin-on       |       | Oil filter WK7120 for vans      | Talma       | false
            """)
    void onePartNumberUnderTwoBrandsIsNotLikely(
            String name, String brand, String ownName, String ownBrand, boolean differs) {
        Suggestion suggestion = suggest(
                new NamedOffer("1", name, brand, null, null, null, null, false),
                new NamedProduct("A", ownName, ownBrand, null, null, false, false),
                new NamedProduct("B", "Broom", "Norvo", null, null, false, false));

        assertThat(suggestion.candidates().get(0).objections().contains(Objection.BRAND))
                .isEqualTo(differs);
        assertThat(suggestion.likely()).isEqualTo(!differs);
    }
}
