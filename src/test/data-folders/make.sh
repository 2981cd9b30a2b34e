#!/usr/bin/env bash
# Makes a release's data folder for the tests, under the version's name, and records what the version says about it.
# ReleaseScenario says what it holds, and make-format-2.sh how the folders of earlier versions were made.
#
# Run it from the project's root, after "mvn package". LOTE_JAR names another jar, and LOTE_TEST_PATH the compiled tests
# with their libraries. The shop, the bank and the suppliers' servers are the tests' own, on loopback.
set -euo pipefail

jar=${LOTE_JAR:-target/lote.jar}
if [ -z "${LOTE_TEST_PATH:-}" ]; then
    mvn -B -q dependency:build-classpath -Dmdep.outputFile=target/test-libraries.txt
    LOTE_TEST_PATH=target/test-classes:$(cat target/test-libraries.txt)
fi
version=$(java -jar "$jar" --version | cut -d' ' -f2)

java -XX:TieredStopAtLevel=1 -Duser.language=en -Duser.country=US -Duser.timezone=UTC -Dsun.net.httpserver.nodelay=true \
    -Djava.util.logging.config.file=src/test/resources/logging.properties \
    -cp "$jar:$LOTE_TEST_PATH" app.lote.store.migration.ReleaseRecorder "$version"
