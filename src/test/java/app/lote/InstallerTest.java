package app.lote;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What can be known of the packages without building one, and so for every system. */
class InstallerTest {
    @TempDir
    static Path classes;

    @BeforeAll
    static void compileTheScript() {
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-d", classes.toString(), "installer/BuildInstaller.java"))
                .isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "Linux, 0.2.0-SNAPSHOT, 0.2.0~SNAPSHOT",
        "Linux, 1.0.0, 1.0.0",
        "Windows 11, 0.2.0-SNAPSHOT, 0.2.0",
        "Mac OS X, 0.2.0-SNAPSHOT, 1.2.0",
        "Mac OS X, 0.10.3, 1.10.3",
        "Mac OS X, 1.0.0, 2.0.0"
    })
    void aVersionTakesEachSystemsFormAndKeepsItsOrder(String system, String version, String packaged)
            throws IOException, ReflectiveOperationException {
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {classes.toUri().toURL()})) {
            Method convert =
                    loader.loadClass("BuildInstaller").getDeclaredMethod("packageVersion", String.class, String.class);
            convert.setAccessible(true);

            assertThat(convert.invoke(null, system, version)).isEqualTo(packaged);
        }
    }

    @Test
    void noPackageClaimsAFileType() throws IOException {
        for (String system : new String[] {"linux", "windows", "macos"}) {
            assertThat(Path.of("installer", system, "jpackage.args")).content().doesNotContain("--file-associations");
        }
        assertThat(Files.readAllLines(Path.of("installer/linux/lote.desktop")))
                .noneMatch(line -> line.startsWith("MimeType"));
    }
}
