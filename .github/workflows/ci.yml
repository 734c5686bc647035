name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # The tests run Debian's builds of the games' servers and of Chromium.
    container: debian:bookworm
    timeout-minutes: 90
    env:
      LANG: C.UTF-8
    steps:
      - name: Install Maven and JDK 17
        run: |
          apt-get update -q
          apt-get install -y -q --no-install-recommends ca-certificates git maven openjdk-17-jdk-headless
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 25
      - run: JDK25_HOME="$JAVA_HOME" .ci/run --without-samples

  zip-with-java:
    needs: test
    strategy:
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 25
      - run: mvn -B package -Dquick -DskipTests -Pwith-java -pl dist -am
      - uses: actions/upload-artifact@v4
        with:
          name: thisway-with-java-${{ runner.os }}-${{ runner.arch }}
          path: dist/target/thisway-*-with-java.zip
