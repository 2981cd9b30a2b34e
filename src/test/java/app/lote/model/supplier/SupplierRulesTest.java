package app.lote.model.supplier;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SupplierRulesTest {
    @ParameterizedTest
    @CsvSource({"5,6,false", "6,20,false", "6,19,true", "300,1000,false", "301,1000,true"})
    void aListAffectsTooManyOnlyPastBothLimits(int affected, int offers, boolean tooMany) {
        assertThat(SupplierRules.isTooManyAtOnce(affected, offers)).isEqualTo(tooMany);
    }

    @ParameterizedTest
    @CsvSource({
        "Ref Custo Qtd,qtd REF custo,SAME,SAME",
        "Ref Custo Qtd,Ref Custo Qtd Motivo,NEAR,NEAR",
        "A B C D E,A B C D F,NEAR,NEAR",
        "sku cost stock,sku price stock,OTHER,NEAR",
        "sku cost tax,sku stock,OTHER,OTHER"
    })
    void headersTellWhoseListItIs(String known, String found, SupplierFit.Likeness anyones, SupplierFit.Likeness own) {
        assertThat(SupplierFit.compare(List.of(known.split(" ")), List.of(found.split(" "))))
                .isEqualTo(anyones);
        assertThat(SupplierFit.compareOwn(List.of(known.split(" ")), List.of(found.split(" "))))
                .isEqualTo(own);
    }
}
