#include "horn.h"

#include <QSignalSpy>
#include <QTest>

class HornTest : public QObject {
  Q_OBJECT

 private slots:
  void sounds_data() {
    QTest::addColumn<int>("metres");
    QTest::newRow("fog") << 50;
    QTest::newRow("haze") << 200;
  }
  void sounds() {
    QFETCH(int, metres);
    Horn horn;
    const QSignalSpy spy(&horn, &Horn::sounded);
    horn.warn(metres);
    QCOMPARE(spy.count(), metres == 50 ? 1 : 0);
  }
};

QTEST_APPLESS_MAIN(HornTest)
#include "horn_test.moc"
