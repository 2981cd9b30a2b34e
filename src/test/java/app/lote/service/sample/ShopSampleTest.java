package app.lote.service.sample;

import static app.lote.testing.LoteFixture.sheetOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.lote.model.catalog.CatalogName;
import app.lote.model.importing.ImportOptions;
import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.model.shop.PublishOptions;
import app.lote.model.shop.ReviewRow;
import app.lote.model.shop.Shop;
import app.lote.model.shop.ShopField;
import app.lote.model.shop.ShopForm;
import app.lote.model.shop.remote.ShopKind;
import app.lote.queue.Caller;
import app.lote.service.Concerns;
import app.lote.testing.LoteFixture;
import app.lote.testing.shop.MockShop;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ShopSampleTest {
    @RegisterExtension
    final LoteFixture fixture = new LoteFixture();

    @Test
    void eachRunEndsInTheSameReviewEvenAfterAPublish() {
        List<ReviewRow> first = review("first");
        assertThat(first)
                .filteredOn(row -> row.product().sku().equals("AVE-G"))
                .extracting(row -> ShopField.amountOf(row.after()).toPlainString())
                .contains("67.9");
        fixture.end(fixture.services()
                .shops()
                .publish("demo", PublishOptions.DEFAULT, Caller.WINDOW)
                .id());
        assertThat(fixture.services().shops().backlog("demo").isEmpty()).isTrue();

        // Each run adds its suppliers anew, so their offers have other ids.
        assertThat(review("second"))
                .usingRecursiveComparison()
                .ignoringFields("product.offers.best")
                .isEqualTo(first);
        assertThat(fixture.jobs().all()).filteredOn(JobStatus::needsAttention).hasSize(1);
    }

    @Test
    void theHistoryIsMadeOfJobsAtPastDates() {
        review("first");

        Instant now = fixture.clock.instant();
        assertThat(fixture.jobs().all())
                .allMatch(job -> job.state() == JobState.SUCCEEDED)
                .extracting(job -> job.schedule().stopped())
                .isSorted()
                .anyMatch(time -> time.isBefore(now.minus(Duration.ofDays(80))));
        assertThat(fixture.services().concerns().all())
                .flatExtracting(Concerns.Concern::skus)
                .containsExactly("CAF-005");
        assertThat(fixture.services().lists().warnings().all()).isEmpty();
    }

    @Test
    void itsPastDatesNeitherAgeNorOutrankARealImport() {
        long real = fixture.run(sheetOf(2)).id();

        review("first");

        assertThat(fixture.jobs().status(real).whyNoUndo()).isEmpty();
        assertThat(fixture.jobs().all())
                .extracting(job -> job.job().precedence())
                .isSorted();
    }

    @Test
    void removingItLeavesOnlyTheUsersOwn() {
        fixture.run(sheetOf(2));
        review("first");

        new ShopSample(fixture.services()).remove(Caller.WINDOW);

        assertThat(fixture.services().catalog().names()).containsExactly(CatalogName.MAIN);
        assertThat(fixture.services().suppliers().all()).isEmpty();
        assertThat(fixture.services().shops().all()).isEmpty();
        assertThat(fixture.jobs().all()).noneMatch(JobStatus::needsAttention);
        assertThat(fixture.products()).hasSize(2);
    }

    @Test
    void aSheetThatTheUserPutInItsCatalogIsNotRemovedWithIt() {
        review("first");
        fixture.run(sheetOf(2), ImportOptions.into("demo-shop"));

        assertThatThrownBy(() -> new ShopSample(fixture.services()).remove(Caller.WINDOW))
                .hasMessageContaining("of yours");
        assertThat(fixture.services().suppliers().all()).hasSize(3);
    }

    @Test
    void aRealShopIsNeitherReplacedNorGivenTheDemosCatalog() {
        try (MockShop remote = MockShop.of(ShopKind.WOOCOMMERCE)) {
            review("first");
            fixture.services().shops().remove("demo");
            assertThatThrownBy(() -> connect(remote, "demo-shop")).hasMessageContaining("demo data");

            Shop real = connect(remote, CatalogName.MAIN);
            assertThatThrownBy(() -> review("second")).hasMessageContaining("needs the name “demo”");
            assertThat(fixture.services().shops().all()).containsExactly(real);
        }
    }

    @Test
    void aCatalogOfTheUsersWithThatNameIsLeftAlone() {
        fixture.run(sheetOf(2), ImportOptions.into("demo-shop"));
        assertThatThrownBy(() -> review("first")).hasMessageContaining("needs the name “demo-shop”");
        assertThat(fixture.services().shops().all()).isEmpty();
    }

    private Shop connect(MockShop remote, String catalog) {
        return fixture.services()
                .shops()
                .add(
                        new ShopForm("demo", ShopKind.WOOCOMMERCE, remote.address(), null, catalog, null),
                        remote.secret(),
                        Map.of())
                .shop();
    }

    private List<ReviewRow> review(String requestKey) {
        Caller caller = new Caller(Caller.Door.TERMINAL, false, requestKey, Map.of());
        ShopSample sample = new ShopSample(fixture.services());
        sample.start(caller);
        return fixture.services()
                .shops()
                .review(fixture.end(sample.review(caller).id()).id());
    }
}
