package app.lote.sheet;

import static app.lote.sheet.Refusals.assertRefused;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.sheet.ReadOptions;
import app.lote.sheet.format.ReadHeartbeat;
import app.lote.sheet.source.GridSource;
import app.lote.support.Reason;
import app.lote.text.Texts;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class EncodingGuessTest {
    private static final Charset WESTERN = Charset.forName("windows-1252");

    @Property(seed = "61", tries = 600)
    void westernWordsAreReadRightOrAskedAbout(@ForAll("names") List<String> names, @ForAll boolean unicode) {
        String text = "sku;name\nK1;" + String.join("\nK2;", names) + "\n";
        byte[] bytes = text.getBytes(unicode ? UTF_8 : WESTERN);

        GridSource source = detect(bytes);

        String read = new String(bytes, Charset.forName(source.encoding()));
        if (source.encodingDoubt() != null) {
            assertThat(source.encodingDoubt().arguments()).contains(unicode ? "UTF-8" : "windows-1252");
        } else if (unicode || !read.contains("\ufffd")) {
            // Bytes that cannot be read stop the import instead.
            assertThat(read).isEqualTo(text);
        }
    }

    @Provide
    Arbitrary<List<String>> names() {
        String words =
                "Maçã Pão AÇÚCAR Coração Niño Café Crème Größe Müsli 10° 3º ½ € Limão É Óleo Açaí Jalapeño Süß Œuf";
        return Arbitraries.of(words.split(" ")).list().ofMinSize(1).ofMaxSize(12);
    }

    @Test
    void theQuestionShowsAWordBothWaysHoweverOftenItRepeats() {
        GridSource source = detect(("sku;name\n" + "K1;Maçã\n".repeat(500)).getBytes(WESTERN));

        assertThat(Texts.english().get(source.encodingDoubt())).contains("“Maçã”, give --encoding windows-1252");
    }

    @Test
    void oneWesternRowStopsTheImportInTextAndInAPage() {
        for (String file : List.of("sku;name\nK1;Maçã\n", "<table><tr><td>sku<td>name<tr><td>K1<td>Maçã</table>")) {
            assertRefused(() -> Reading.of(file.getBytes(WESTERN)), Reason.NEEDS_DECISION, "--encoding windows-1252");
        }
    }

    @Test
    void aFewLinesOfAnotherAlphabetNeedNoQuestion() {
        String text = "sku;name\nK1;Чайник электрический белый\nK2;Сковорода чугунная с крышкой\nK3;Нож для хлеба\n";

        GridSource source = detect(text.getBytes(Charset.forName("windows-1251")));

        assertThat(source.encoding()).isEqualTo("windows-1251");
        assertThat(source.encodingDoubt()).isNull();
    }

    private static GridSource detect(byte[] bytes) {
        return Reading.withFile(bytes, file -> {
            try {
                return GridSource.detect(file, ReadOptions.AUTOMATIC, Long.MAX_VALUE, ReadHeartbeat.silent());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }
}
