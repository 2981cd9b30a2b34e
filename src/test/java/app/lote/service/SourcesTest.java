package app.lote.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.lote.model.source.PriceSource;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.testing.LoteFixture;
import java.sql.SQLException;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SourcesTest {
    @RegisterExtension
    final LoteFixture lote = new LoteFixture();

    @ParameterizedTest
    @ValueSource(strings = {"definition = REPLACE(definition, '/price', '/prime')", "name = 'shoq'"})
    void theCheckFindsAnAlteredSource(String change) throws SQLException {
        lote.services().sources().save(PriceSource.ofUrl("shop", "https://shop.invalid/{sku}"));
        lote.sql("UPDATE sources SET " + change);

        assertThatThrownBy(() -> lote.services().backups().check())
                .isInstanceOfSatisfying(
                        Failure.class, failure -> assertThat(failure.reason()).isEqualTo(Reason.DAMAGED));
    }
}
