package app.lote;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.implement;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.job.spec.JobSpec;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.Architectures.LayeredArchitecture;
import java.util.List;
import java.util.concurrent.ExecutorService;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("app.lote");

    @Test
    void importsPointDownwardsOnly() {
        LayeredArchitecture layers = layeredArchitecture().consideringOnlyDependenciesInLayers();
        for (String name : "app ui cli intake service queue job sheet remote store model text support".split(" ")) {
            layers = layers.layer(name).definedBy("app.lote." + name + "..");
        }
        for (String door : List.of("ui", "cli", "intake")) {
            layers = layers.whereLayer(door).mayOnlyAccessLayers("service", "queue", "model", "text", "support");
        }
        for (String part : List.of("sheet", "remote", "store")) {
            layers = layers.whereLayer(part).mayOnlyAccessLayers("model", "text", "support");
        }
        layers.whereLayer("service")
                .mayOnlyAccessLayers("queue", "job", "sheet", "remote", "store", "model", "text", "support")
                .whereLayer("job")
                .mayOnlyAccessLayers("sheet", "remote", "store", "model", "text", "support")
                .ensureAllClassesAreContainedInArchitecture()
                .check(SOURCE);
    }

    @Test
    void noPackagesImportEachOtherInACircle() {
        slices().matching("app.lote.(**)").should().beFreeOfCycles().check(SOURCE);
    }

    @Test
    void theModelNeedsOnlyTheJdk() {
        classes()
                .that()
                .resideInAPackage("app.lote.model..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("app.lote.model..", "app.lote.text", "app.lote.support", "java..", "org.jspecify..")
                .check(SOURCE);
    }

    @ParameterizedTest
    @CsvSource({"javafx.., app.lote.ui..", "org.jdbi.., app.lote.store..", "java.sql.., app.lote.store.."})
    void aLibraryStaysInItsPackage(String library, String home) {
        noClasses()
                .that()
                .resideOutsideOfPackage(home)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(SOURCE);
    }

    @Test
    void noThreadIsEverInterrupted() {
        noClasses()
                .should()
                .callMethod(Thread.class, "interrupt")
                .orShould()
                .callMethod(ExecutorService.class, "shutdownNow")
                .check(SOURCE);
    }

    @Test
    void everyPackageStatesItsNullness() {
        assertThat(SOURCE)
                .allMatch(type -> type.getPackage().isAnnotatedWith(NullMarked.class), "in a @NullMarked package");
    }

    @Test
    void theQueueKnowsNoKindOfJob() {
        noClasses()
                .that()
                .resideInAPackage("app.lote.queue")
                .should()
                .dependOnClassesThat(resideInAPackage("app.lote.job.*..").or(implement(JobSpec.class)))
                .check(SOURCE);
    }

    /** Each file format and each shop is a package of its own, which no other layer names. */
    @ParameterizedTest
    @CsvSource({"app.lote.sheet.format, app.lote.sheet..", "app.lote.remote.shop, app.lote.remote.."})
    void aSubpackagesInternalsStayWithinItsLayer(String parent, String layer) {
        noClasses()
                .that()
                .resideOutsideOfPackage(layer)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(parent + ".*..")
                .check(SOURCE);
    }
}
