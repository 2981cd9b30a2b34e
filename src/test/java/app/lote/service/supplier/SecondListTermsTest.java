package app.lote.service.supplier;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.testing.Commands;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The main list has hats at 120 for a box of 12, less 20%, plus 25% IPI: 10 each. */
class SecondListTermsTest {
    @RegisterExtension
    final SupplierFixture owner = new SupplierFixture();

    @BeforeEach
    void sendTheMainList() {
        owner.run(owner.importing("norte", "Code,Cost,Pack,Discount,IPI,Stock\nHAT,120,12,20,25,5\n")
                + " --map pack=Pack --map discount=Discount --map tax=IPI");
    }

    private String promotion(String cost) {
        return owner.importing("norte", "Ref,Custo\nHAT," + cost + "\n") + " --partial";
    }

    private String invoice(String amounts, String taxes) {
        return owner.importing("norte", """
                <NFe><infNFe><det nItem="1"><prod><cProd>HAT</cProd><xProd>BONE</xProd><uCom>CX</uCom><qCom>2.0000</qCom>
                <vUnCom>120.00</vUnCom><vProd>240.00</vProd><qTrib>24.0000</qTrib><vUnTrib>10.00</vUnTrib>%s</prod>
                <imposto>%s</imposto></det><total><ICMSTot><vFrete>999.00</vFrete></ICMSTot></total></infNFe></NFe>
                """.formatted(amounts, taxes)) + " --partial";
    }

    @ParameterizedTest
    @CsvSource({"7.20, --map pack= --map discount=", "90.00, --map pack=same --map discount="})
    void aListWithoutThoseColumnsAsksWhatItsCostsAreFor(String cost, String suggested) {
        assertThat(owner.expect(1, promotion(cost)).err())
                .contains("For the packs of the supplier’s other list")
                .contains("The suggested answers together: " + suggested);

        assertThat(owner.shows("HAT")).isEqualTo("20×5");
    }

    @Test
    void theAnswerHoldsForThatListsNextFile() {
        owner.run(promotion("108") + " --map pack=same --map discount=same");
        assertThat(owner.shows("HAT")).isEqualTo("18×5");

        owner.run(promotion("96"));

        assertThat(owner.shows("HAT")).isEqualTo("16×5");
    }

    @Test
    void anInvoicesCostIsWhatWasPaidForAUnit() {
        owner.run(invoice(
                "<vFrete>12.00</vFrete><vSeg>1.20</vSeg><vDesc>24.00</vDesc><vOutro>4.80</vOutro>",
                "<ICMS><ICMS10><vICMS>38.88</vICMS><vICMSST>30.00</vICMSST><vFCPST>2.40</vFCPST></ICMS10></ICMS>"
                        + "<IPI><IPITrib><pIPI>10.00</pIPI><vIPI>21.60</vIPI></IPITrib></IPI>"));

        assertThat(owner.shows("HAT")).isEqualTo("24×5");
    }

    @ParameterizedTest
    @CsvSource({"<vFrete>24.00</vFrete>, 22×5", "'', 24×5"})
    void theRulesAddOnlyTheFreightThatAnInvoiceLacks(String freight, String shown) {
        owner.run("suppliers edit norte --discount 10 --freight 2");

        owner.run(invoice(freight, ""));

        assertThat(owner.shows("HAT")).isEqualTo(shown);
    }

    @ParameterizedTest
    @CsvSource({"true", "false"})
    void aListInheritsTheMainListsTermsPastOneWithNetCosts(boolean isInvoice) {
        owner.run("suppliers edit norte --discount 10");
        owner.run(promotion("108") + " --map pack=same --map discount=same");
        long net = owner.run(
                isInvoice
                        ? invoice("", "")
                        : owner.importing("norte", "SKU,Price\nHAT,8\n") + " --partial --map pack= --map discount=");
        assertThat(owner.shows("HAT")).isEqualTo(isInvoice ? "20×5" : "18×5");

        long inheriting = owner.run(promotion("96"));
        assertThat(owner.shows("HAT")).isEqualTo("14.4×5");

        owner.lote.undo(inheriting);
        assertThat(owner.shows("HAT")).isEqualTo(isInvoice ? "20×5" : "18×5");
        owner.lote.undo(net);
        assertThat(owner.shows("HAT")).isEqualTo("16.2×5");
    }

    @Test
    void anInvoicesIpiIsNotAddedTwice() {
        owner.run(
                invoice("", "<IPI><IPITrib><pIPI>10.00</pIPI><vIPI>24.00</vIPI></IPITrib></IPI>") + " --map tax=pIPI");

        assertThat(owner.shows("HAT")).isEqualTo("22×5");
    }

    @Test
    void anInvoicesLineWithAnUnreadableAmountChangesNoPrice() {
        Commands.run(owner.lote, invoice("<vDesc>24.00</vDesc><vFrete>a pagar</vFrete>", ""));

        assertThat(owner.shows("HAT")).isEqualTo("20×5");
        assertThat(owner.lote
                        .jobs()
                        .status(owner.lote.jobs().all().size())
                        .counts()
                        .rejected())
                .isOne();
    }
}
