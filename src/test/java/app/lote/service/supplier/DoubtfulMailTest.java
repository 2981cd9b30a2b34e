package app.lote.service.supplier;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.testing.origin.Letter;
import app.lote.testing.origin.MailServer;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DoubtfulMailTest extends MailboxCase {
    @Test
    void mailThatIsNotVouchedForIsOnlyTriedUntilItIsApplied() {
        owner.run("suppliers edit norte --on-success told");
        arrives(forged(11));

        assertThat(owner.expect(3, "refresh norte").err()).contains("anyone can forge a sender");
        owner.expect(0, "refresh norte");
        assertThat(owner.shows("HAT")).isEqualTo("20×2");
        assertThat(lote.home.resolve("told")).doesNotExist();

        owner.expect(0, "apply " + attention().get(0).id());
        assertThat(owner.shows("HAT")).isEqualTo("22×5");
        assertThat(attention()).isEmpty();
    }

    @Test
    void aDoubtedListThatIsAppliedLateReplacesNoNewerOne() {
        hasHadAList();
        arrives(forged(11));
        arrives(Letter.vouched(SENDER, "Tabela", daysAgo(0)).attach("precos.csv", listing(12) + "NEW,1,1\n"));
        owner.expect(3, "refresh norte");

        owner.run("apply " + attention().get(0).id());

        assertThat(owner.shows("HAT")).isEqualTo("24×5");
    }

    @Test
    void forgedMailNeitherFloodsTheQueueNorHidesTheRealList() {
        arrives(list(11, 0));
        IntStream.range(1, 9).forEach(cost -> arrives(forged(cost)));

        assertThat(owner.expect(3, "refresh norte").err()).contains("5 more doubtful attachments");
        owner.expect(0, "refresh norte");

        assertThat(owner.shows("HAT")).isEqualTo("22×5");
        assertThat(taken()).containsExactly("precos 11.csv", "precos 6.csv", "precos 7.csv", "precos 8.csv");
    }

    @Test
    void aCopyThatIsNotVouchedForDoesNotUseUpTheRealMessage() {
        hasHadAList();
        Letter letter = forged(11);
        arrives(letter);
        owner.expect(3, "refresh norte");

        arrives(letter.under("Authentication-Results: mx.loja.test; dmarc=pass header.from=norte.test"));
        owner.expect(0, "refresh norte");

        assertThat(owner.shows("HAT")).isEqualTo("22×5");
    }

    @Test
    void anOldListThatIsSentAgainIsOnlyTried() {
        hasHadAList();
        arrives(list(9, 20));

        assertThat(owner.expect(3, "refresh norte").err()).contains("older than a list");
        assertThat(owner.shows("HAT")).isEqualTo("20×5");
    }

    @Test
    void anOldListUnderANewDateIsOnlyTried() {
        hasHadAList();
        arrives(list(9, 20)
                .under("Date: "
                        + DateTimeFormatter.RFC_1123_DATE_TIME.format(daysAgo(0).atZone(ZoneOffset.UTC))));

        assertThat(owner.expect(3, "refresh norte").err()).contains("two dates");
        assertThat(owner.shows("HAT")).isEqualTo("20×5");
    }

    @Test
    void anOldListThatIsSentAgainHidesNoNewerOneFromAFirstLook() {
        server.deliver(list(11, 5), daysAgo(5));
        server.deliver(list(9, 20), daysAgo(1));

        owner.expect(3, "refresh norte");

        assertThat(owner.shows("HAT")).isEqualTo("22×5");
    }

    @Test
    void aListThatFitsTwoSuppliersAlikeIsOnlyTried() {
        owner.run("suppliers edit sul --mail-from " + SENDER);
        arrives(list(11, 0));

        assertThat(owner.expect(3, "refresh norte").err()).contains("may also be the list of sul");
        assertThat(owner.shows("HAT")).isEqualTo("20×2");
    }

    @Test
    void theSupplierThatNamesASubjectGetsThatListAlone() {
        hasHadAList();
        owner.run("suppliers edit sul --mail-subject sul --mail-from " + SENDER);
        arrives(Letter.vouched(SENDER, "Tabela Sul", daysAgo(0)).attach("sul.csv", listing(9)));

        owner.expect(0, "refresh norte");
        owner.expect(0, "refresh sul");
        assertThat(owner.shows("HAT")).isEqualTo("18×10");
        owner.run("suppliers remove sul");
        owner.expect(0, "refresh norte");

        assertThat(taken()).containsExactly("precos 10.csv", "sul.csv");
    }

    @Test
    void aSendersNameOrASecondFromHeaderMakesNoSupplier() {
        hasHadAList();
        String signed = "Authentication-Results: mx.loja.test; dkim=pass header.d=";
        arrives(new Letter("\"" + SENDER + "\" <x@other.test>", "Tabela", daysAgo(0))
                .under(signed + "other.test")
                .attach("a.csv", listing(8)));
        arrives(new Letter("x@other.test", "Tabela", daysAgo(0))
                .under("From: " + SENDER)
                .under(signed + "norte.test")
                .attach("b.csv", listing(8)));

        owner.run("refresh norte");

        assertThat(taken()).doesNotContain("a.csv");
        assertThat(owner.shows("HAT")).isEqualTo("20×5");
    }

    @Test
    void theServersNameIsLearntFromTheMailOfSeveralSenders() {
        owner.run("suppliers edit norte --mail-from none");
        owner.run("mail remove " + MailServer.ADDRESS);
        arrives(list(11, 0));
        assertThat(owner.expect(3, server.adding()).out()).contains("--vouched-by mx.loja.test");

        IntStream.range(0, 4).forEach(n -> arrives(Letter.vouched("a@firma" + n + ".test", "Oi", daysAgo(0))));

        assertThat(owner.expect(0, "mail test " + MailServer.ADDRESS).out()).contains("if mx.loja.test has vouched");
    }
}
