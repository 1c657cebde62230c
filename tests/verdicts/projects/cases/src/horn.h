#pragma once

#include <QObject>

class Horn : public QObject {
  Q_OBJECT

 public slots:
  void warn(int metres);

 signals:
  void sounded();
};
