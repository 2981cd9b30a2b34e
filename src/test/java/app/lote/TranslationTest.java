package app.lote;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.text.Texts;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TranslationTest {
    private static final Path BUNDLES = Path.of("src/main/resources/app/lote/text");
    private static final Pattern ARGUMENT = Pattern.compile("\\{(\\d+)");
    private static final Pattern CODE =
            Pattern.compile("\"%?((?:core|cli|sheet|price|ui)\\.[a-z0-9.-]*[a-z0-9])\"(?!\\s*\\+)");

    @ParameterizedTest
    @ValueSource(strings = {"core", "cli", "help", "sheet", "price", "ui"})
    void portugueseHasEveryTextWithAsManyArguments(String bundle) throws IOException {
        Properties english = load(bundle);
        Properties portuguese = load(bundle + "_pt");

        assertThat(portuguese.keySet()).isEqualTo(english.keySet());
        assertThat(english.stringPropertyNames())
                .allSatisfy(key -> assertThat(arguments(portuguese.getProperty(key)))
                        .as(key)
                        .hasSameSizeAs(arguments(english.getProperty(key))));
    }

    @ParameterizedTest
    @ValueSource(strings = {"core", "cli", "sheet", "price", "ui"})
    void everyTextCanBeWorded(String bundle) throws IOException {
        Object[] counts = Collections.nCopies(9, 2).toArray();
        for (String code : load(bundle).stringPropertyNames()) {
            for (Locale locale : List.of(Locale.US, Texts.PORTUGUESE)) {
                assertThat(Texts.forTerminal(locale).get(code, counts)).as(code).doesNotContainPattern(ARGUMENT);
            }
        }
    }

    @Test
    void everyCodeInTheSourceHasAText() throws IOException {
        Set<String> known = new HashSet<>();
        for (String bundle : List.of("core", "cli", "sheet", "price", "ui")) {
            known.addAll(load(bundle).stringPropertyNames());
        }
        Set<String> used = new TreeSet<>();
        try (Stream<Path> files = Files.walk(Path.of("src/main"))) {
            for (Path file : files.filter(path -> path.toString().matches(".*\\.(java|fxml)"))
                    .toList()) {
                CODE.matcher(Files.readString(file)).results().forEach(match -> used.add(match.group(1)));
            }
        }

        assertThat(used).hasSizeGreaterThan(100).isSubsetOf(known);
    }

    private static Set<String> arguments(String text) {
        return ARGUMENT.matcher(text).results().map(match -> match.group(1)).collect(Collectors.toSet());
    }

    private static Properties load(String name) throws IOException {
        Properties texts = new Properties();
        try (Reader reader = Files.newBufferedReader(BUNDLES.resolve(name + ".properties"))) {
            texts.load(reader);
        }
        return texts;
    }
}
