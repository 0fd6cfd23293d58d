mod damage;
mod messages;
mod runs;
mod values;
