#include "ui/motion.h"

void ui_wake_at(ui_context *ui, double time) {
    ui->wake = fmin(ui->wake, time);
}

bool ui_reached(ui_context *ui, double time) {
    if (ui->now < time) {
        ui_wake_at(ui, time);
    }
    return ui->now >= time;
}

double ui_progress(ui_context *ui, double start, double seconds) {
    if (!ui_reached(ui, start)) {
        return 0;
    }
    if (ui->still || ui->now >= start + seconds) {
        return 1;
    }
    ui_wake_at(ui, ui->now);
    return (ui->now - start) / seconds;
}

bool ui_during(ui_context *ui, double start, double seconds, double *progress) {
    *progress = ui_progress(ui, start, seconds);
    return ui->now >= start && *progress < 1;
}

ui_point ui_shake(ui_context *ui, double start, double seconds, double reach) {
    double t = 0;
    if (!ui_during(ui, start, seconds, &t)) {
        return (ui_point){0, 0};
    }
    double size = reach * (1 - t) * (1 - t);
    return (ui_point){size * sin(t * seconds * 95), size * 0.5 * sin(t * seconds * 71)};
}

double ui_glide_to(ui_context *ui, ui_glide *glide, double target, double seconds) {
    double t = glide->from == glide->to ? 1 : ui_progress(ui, glide->since, seconds);
    double value = ui_mix(glide->from, glide->to, ui_ease_out(t));
    if (target != glide->to) {
        *glide = (ui_glide){value, target, ui->now};
        ui_wake_at(ui, ui->now);
    }
    return ui->still ? target : value;
}
