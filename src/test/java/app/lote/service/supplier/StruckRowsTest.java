package app.lote.service.supplier;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class StruckRowsTest {
    @RegisterExtension
    final SupplierFixture owner = new SupplierFixture();

    @Test
    void anOfferThatTheSupplierHasStruckThroughIsSoldOut() {
        owner.run(owner.importing("norte", """
                <table><tr><td>Code<td>Cost<td>Stock
                <tr><td>HAT<td>10<td>5
                <tr><td><s>CAP</s><td><s>10</s><td><s>6</s></table>"""));

        assertThat(owner.shows("HAT") + " " + owner.shows("CAP")).isEqualTo("20×5 20×0");
    }
}
