package app.lote.model.supplier;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.text.Texts;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class OfferTermTest {
    /** A report names the terms of a resumed list that a later one has outdated. */
    @ParameterizedTest
    @EnumSource(OfferTerm.class)
    void eachTermHasALabel(OfferTerm term) {
        assertThat(Texts.english().get(term.field().label())).isNotBlank();
    }
}
