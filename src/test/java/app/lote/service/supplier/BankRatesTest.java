package app.lote.service.supplier;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.rate.Bank;
import app.lote.model.rate.BankRates;
import app.lote.model.rate.RateRule;
import app.lote.model.supplier.PriceFormula;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierEdit;
import app.lote.queue.Caller;
import app.lote.testing.Commands;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BankRatesTest extends FollowedBankCase {
    @Test
    void aCostIsConvertedAtTheClosingSaleRatePlusThePercentage() {
        follow("ptax+3");

        assertThat(owner.shows("HAT")).isEqualTo("20.6×9");
        assertThat(owner.expect(0, "product HAT").out())
                .containsPattern("2.00 USD × 5.15 rate \\(PTAX of .*: 5.00 \\+ 3%\\) = 10.30");
    }

    @Test
    void jsonSaysWhereTheRateCameFrom() {
        follow("ptax-0,5");

        assertThat(owner.expect(0, "suppliers show norte --json").out())
                .contains("\"exchange\":{\"USD\":4.975}")
                .contains("\"source\":\"ptax\",\"percent\":-0.5,\"day\":\"" + Bank.PTAX.today(lote.clock.instant()));
    }

    @Test
    void theEcbGivesACrossRateForACatalogThatIsNotInEuros() {
        bank.euroBuys("USD=1.2500", "BRL=6.5000");

        follow("ecb");

        assertThat(owner.shows("HAT")).isEqualTo("20.8×9");
    }

    @Test
    void noBankIsCalledUnlessARuleNamesIt() {
        follow("5.40");

        assertThat(runDue()).isEmpty();
        assertThat(bank.calls).isEmpty();
    }

    @Test
    void aSlowDriftMovesPricesOnceItAddsUpToOnePercent() {
        follow("ptax");

        assertThat(nextDayClosesAt("5.03")).isEmpty();
        assertThat(nextDayClosesAt("5.06")).hasSize(1);

        assertThat(owner.shows("HAT")).isEqualTo("20.24×9");
    }

    @Test
    void aRateThatIsConfirmedButUnmovedIsNotOld() {
        follow("ptax");
        lote.clock.advance(Duration.ofDays(13));

        assertThat(nextDayClosesAt("5.01")).isEmpty();

        assertThat(warnings()).isEmpty();
    }

    @Test
    void suppliersShareOneCallADay() {
        follow("ptax");
        owner.expect(0, "suppliers edit sul --exchange USD=ptax+5");

        assertThat(nextDayClosesAt("5.2")).hasSize(2);
        lote.clock.advance(Duration.ofHours(3));
        runDue();

        assertThat(bank.calls).containsExactly("USD", "USD");
    }

    @Test
    void aPausedSupplierCallsNobody() {
        follow("ptax");
        owner.run("suppliers edit norte --active off");
        lote.clock.advance(Duration.ofDays(9));

        assertThat(nextDayClosesAt("5.2")).isEmpty();

        assertThat(bank.calls).hasSize(1);
        assertThat(warnings()).isEmpty();
    }

    @Test
    void anUndoneMoveIsNotMadeAgainBeforeTheBanksNextRate() {
        follow("ptax");
        lote.undo(nextDayClosesAt("5.2").get(0).id());

        lote.clock.advance(Duration.ofHours(2));
        assertThat(runDue()).isEmpty();
        assertThat(owner.shows("HAT")).isEqualTo("20×9");

        nextDayClosesAt("5.25");
        assertThat(owner.shows("HAT")).isEqualTo("21×9");
    }

    @Test
    void undoingTheRuleBringsTheTypedRateBackEvenAfterAMove() {
        follow("4.5");
        long rule = owner.run("suppliers edit norte --exchange USD=ptax");
        nextDayClosesAt("5.2");

        lote.undo(rule);

        assertThat(owner.shows("HAT")).isEqualTo("18×9");
        assertThat(nextDayClosesAt("5.4")).isEmpty();
    }

    @Test
    void aMoveLeavesTheOwnersQueuedEditAlone() {
        follow("ptax");
        lote.quit();
        lote.clock.advance(Duration.ofDays(1));
        bank.closesAt("5.2");
        Supplier norte = lote.services().suppliers().get("norte");
        PriceFormula formula = norte.rules().formula();
        BankRates dearer = new BankRates(Map.of("USD", new RateRule(Bank.PTAX, BigDecimal.TEN)), Map.of());
        lote.services()
                .suppliers()
                .editor()
                .save(SupplierEdit.of(norte.with(norte.rules().with(formula.with(dearer)))), Caller.WINDOW);

        runDue();

        assertThat(owner.shows("HAT")).isEqualTo("22.88×9");
    }

    @Test
    void savingAFormThatWasOpenedBeforeAMoveKeepsTheMove() {
        follow("ptax");
        Supplier opened = lote.services().suppliers().get("norte");
        nextDayClosesAt("5.2");

        lote.save(opened);

        assertThat(owner.shows("HAT")).isEqualTo("20.8×9");
    }

    @Test
    void aMovePassesThePriceGuard() {
        follow("ptax");
        owner.run("suppliers edit norte --max-change 3");

        nextDayClosesAt("5.25");

        assertThat(owner.shows("HAT")).isEqualTo("20×9, 21 held");
    }

    @Test
    void aWildRateChangesNothing() {
        follow("ptax");

        assertThat(nextDayClosesAt("52")).isEmpty();
        assertThat(warnings()).containsExactly("rate.warning.jumped");

        assertThat(nextDayClosesAt("5.02")).isEmpty();
        assertThat(warnings()).isEmpty();
    }

    @Test
    void aDevaluationIsTakenOnceASecondDayConfirmsIt() {
        follow("ptax");

        assertThat(nextDayClosesAt("6")).isEmpty();
        nextDayClosesAt("6.1");

        assertThat(owner.shows("HAT")).isEqualTo("24.4×9");
        assertThat(warnings()).isEmpty();
    }

    @Test
    void theOwnerCanAcceptAJumpAtOnce() {
        follow("ptax");
        nextDayClosesAt("6");
        assertThat(owner.expect(1, "refresh norte").err()).contains("5.00 → 6.00 (+20%)", "--accept-rate");

        owner.expect(0, "refresh norte --accept-rate");

        assertThat(owner.shows("HAT")).isEqualTo("24×9");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "<html>Em manutenção</html>",
                "{\"value\":[]}",
                "{\"value\":[null,{\"tipoBoletim\":\"Fechamento\"}]}",
                "{\"value\":[{\"tipoBoletim\":\"Fechamento\",\"dataHoraCotacao\":\"TODAY 13:00\",\"cotacaoVenda\":0}]}",
                "{\"value\":[{\"tipoBoletim\":\"Fechamento\",\"dataHoraCotacao\":\"2019-01-02 13:00\",\"cotacaoVenda\":5.2}]}",
                "{\"value\":[{\"tipoBoletim\":\"Fechamento\",\"dataHoraCotacao\":\"2999-01-02 13:00\",\"cotacaoVenda\":5.2}]}"
            })
    void aReplyWithNoRateOfThisWeekChangesNothing(String reply) {
        follow("ptax");
        bank.answerWith(
                200,
                reply.replace(
                        "TODAY",
                        Bank.PTAX.today(lote.clock.instant()).plusDays(1).toString()));

        assertThat(nextDayClosesAt("5.2")).isEmpty();

        assertThat(owner.expect(1, "refresh norte").err()).contains("could not get a newer PTAX rate");
    }

    @Test
    void aRateThatIsAWeekOldIsPointedOut() {
        follow("ptax");
        bank.answerWith(503, "");
        lote.clock.advance(Duration.ofDays(5));

        nextDayClosesAt("5.2");
        assertThat(warnings()).isEmpty();
        nextDayClosesAt("5.2");

        assertThat(owner.expect(0, "suppliers list").err()).contains("still use the USD rate of", "error 503");
        assertThat(owner.expect(0, "suppliers show norte").err()).contains("still use the USD rate of");
        assertThat(owner.expect(0, "suppliers show sul").err()).isEmpty();
    }

    @Test
    void aRuleIsNotSavedWithoutAFirstRate() {
        bank.answerWith(503, "");

        assertThat(owner.expect(1, "suppliers add leste --exchange USD=ptax").err())
                .contains("type a rate for now");

        assertThat(lote.services().suppliers().find("leste")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "ARS=ptax, PTAX has no rate for ARS",
        "ARS=ecb, has no rate for ARS",
        "BRL=ecb, in BRL already",
        "USD=ptax+300, must be from −50 to 100",
        "USD=fed, USD=5.40|ptax+3|ecb",
        "USD=ptax --catalog bare, lote catalogs currency",
        "USD=ptax --catalog euros, PTAX gives rates in reais"
    })
    void aRuleThatNoBankCanServeIsRefused(String options, String why) {
        bank.euroBuys("USD=1.25", "BRL=6.5");
        owner.run("import " + lote.file("sku,price,currency\nA,1,EUR\n") + " --no-supplier --catalog euros");

        assertThat(Commands.run(lote, "suppliers add leste --exchange " + options)
                        .err())
                .contains(why);

        assertThat(lote.services().suppliers().find("leste")).isEmpty();
    }
}
