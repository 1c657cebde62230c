#include <QTest>

#include "fault.h"

class Sample : public QObject {
  Q_OBJECT

 private slots:
  void initTestCase() { QVERIFY(sound("INIT")); }
  void first() { QVERIFY2(sound("FIRST"), "a message (with brackets) too"); }
  void tolerated() {
    QEXPECT_FAIL("", "known", Continue);
    QVERIFY(false);
  }
  void skips() { QSKIP("later"); }
  void rows_data() {
    QTest::addColumn<QByteArray>("name");
    QTest::newRow("a (b) c") << QByteArray("SECOND");
    QTest::newRow("d") << QByteArray("THIRD");
  }
  void rows() {
    QFETCH(QByteArray, name);
    QVERIFY(sound(name.constData()));
  }
  void last() {}
};

QTEST_APPLESS_MAIN(Sample)
#include "qttest.moc"
